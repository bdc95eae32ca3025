package dev.umpire.bench.gate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReachTest {
    @TempDir
    Path folder;

    @Test
    void countsMentionsUpToTheNearestChange() throws IOException {
        for (String build : List.of("old", "new")) {
            write(build, "Far", "(Ldev/umpire/Near;)V java/lang/Object");
            write(build, "Near", "dev/umpire/Far dev/umpire/Changed$Inner");
            write(build, "Changed$Inner", build);
            write(build, "Apart", "dev/umpire/Apart dev/umpire/Missing");
        }
        write("new", "Added", "");
        Reach reach = new Reach(List.of(folder.resolve("old")), List.of(folder.resolve("new")));

        assertThat(List.of("Changed$Inner", "Added", "Near", "Far", "Apart", "Missing"))
                .map(name -> reach.distance("dev.umpire." + name))
                .containsExactly(0, 0, 1, 2, Reach.OUT_OF_REACH, Reach.OUT_OF_REACH);
    }

    private void write(String build, String name, String content) throws IOException {
        Path classes = Files.createDirectories(folder.resolve(build).resolve("dev/umpire"));
        Files.writeString(classes.resolve(name + ".class"), content);
    }
}
