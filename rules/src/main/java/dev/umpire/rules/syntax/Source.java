package dev.umpire.rules.syntax;

import dev.umpire.rules.InvalidGame;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** A file's name and text, with every line ending in a line feed. */
public final class Source {
    /** The largest file, in bytes. */
    public static final int LARGEST = 1 << 20;

    private final String name;
    private final String text;

    public Source(String name, String text) {
        if (text.length() > LARGEST) {
            throw tooLarge(name);
        }
        this.name = name;
        this.text = (text.startsWith("\uFEFF") ? text.substring(1) : text)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }

    /** Reads UTF-8, or UTF-16 with a byte order mark. */
    public static Source read(Path file) {
        String name = file.toString();
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(LARGEST + 1);
        } catch (NoSuchFileException e) {
            throw InvalidGame.about(name, "there is no such file", "");
        } catch (AccessDeniedException e) {
            throw InvalidGame.about(name, "you have no permission to read this file", "");
        } catch (IOException e) {
            String cause =
                    Files.isDirectory(file) ? "this is a folder, not a file" : "cannot read it: " + e.getMessage();
            throw InvalidGame.about(name, cause, "");
        }
        if (bytes.length > LARGEST) {
            throw tooLarge(name);
        }
        int mark = bytes.length < 2 ? 0 : ByteBuffer.wrap(bytes).getChar();
        boolean wide = mark == 0xFEFF || mark == 0xFFFE;
        var source = new Source(name, new String(bytes, wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8));
        int zero = source.text.indexOf('\0');
        if (zero >= 0) {
            throw new Span(source, zero, zero + 1).error("this is not a text file in UTF-8", "save it as UTF-8");
        }
        return source;
    }

    private static InvalidGame tooLarge(String name) {
        return InvalidGame.about(name, "the file is larger than the limit of 1 MiB", "");
    }

    public String name() {
        return name;
    }

    public String text() {
        return text;
    }
}
