package dev.umpire.cli.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import dev.umpire.rules.Value;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** Writes the JSON documents of every command: one object, on one line, that starts with {@code "format":1}. */
public final class Json {
    private static final int FORMAT = 1;

    /** Writes fields into an object that is already open. */
    public interface Fields {
        void write(JsonGenerator json) throws IOException;
    }

    private Json() {}

    /** Writes a whole document and a line break, and leaves {@code out} open. */
    public static void document(Writer out, Fields fields) throws IOException {
        JsonFactory factory = JsonFactory.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                // A document that an error cuts short must not look complete.
                .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
                .build();
        try (JsonGenerator json = factory.createGenerator(out)) {
            json.writeStartObject();
            json.writeNumberField("format", FORMAT);
            fields.write(json);
            json.writeEndObject();
            json.writeRaw('\n');
        }
    }

    /** Writes a field, if it has a value. */
    static void text(JsonGenerator json, String field, Optional<String> text) throws IOException {
        if (text.isPresent()) {
            json.writeStringField(field, text.get());
        }
    }

    /** Writes a field, if it has a value. */
    static void number(JsonGenerator json, String field, OptionalLong number) throws IOException {
        if (number.isPresent()) {
            json.writeNumberField(field, number.getAsLong());
        }
    }

    static void texts(JsonGenerator json, String field, List<String> texts) throws IOException {
        json.writeFieldName(field);
        json.writeArray(texts.toArray(String[]::new), 0, texts.size());
    }

    /** Writes a field that holds an object of named values, such as {@code "input":{"n":2}}. */
    public static void values(JsonGenerator json, String field, Map<String, Value> values) throws IOException {
        json.writeObjectFieldStart(field);
        for (Map.Entry<String, Value> entry : values.entrySet()) {
            json.writeFieldName(entry.getKey());
            value(json, entry.getValue());
        }
        json.writeEndObject();
    }

    /** Writes an int as an exact number, a list or tuple as an array, and a text or player as a string. */
    public static void value(JsonGenerator json, Value value) throws IOException {
        switch (value.type()) {
            case INT -> json.writeNumber(value.number());
            case BOOL -> json.writeBoolean(value.number() != 0);
            case LIST -> {
                json.writeStartArray();
                for (Value element : value.elements()) {
                    value(json, element);
                }
                json.writeEndArray();
            }
            case PLAYER, TEXT -> json.writeString(value.printed());
        }
    }
}
