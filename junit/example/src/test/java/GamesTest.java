import dev.umpire.junit.GameTests;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

class GamesTest {
    @TestFactory
    Stream<DynamicNode> games() {
        return GameTests.in(Path.of("games"));
    }
}
