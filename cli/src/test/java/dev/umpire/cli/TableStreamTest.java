package dev.umpire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A table prints as it goes, so one without an end can still be read. */
class TableStreamTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--reading=stated|n      answer",
                "--csv|n,answer",
                "--json|{\"format\":1,\"rows\":[{\"input\":{\"n\":0}"
            })
    void rowsArriveBeforeTheTableEnds(String format, String start) {
        var read = new ByteArrayOutputStream();
        var reader = new OutputStream() {
            @Override
            public void write(int oneByte) throws IOException {
                if (read.size() == 100) {
                    throw new IOException("read enough");
                }
                read.write(oneByte);
            }
        };
        String[] args = {"table", "../games/classics/subtract-1-3-4.game", "--upto", "n=1e18", format};
        Main.run(args, InputStream.nullInputStream(), reader, new ByteArrayOutputStream());
        assertThat(read.toString(StandardCharsets.UTF_8)).startsWith(start).hasSize(100);
    }
}
