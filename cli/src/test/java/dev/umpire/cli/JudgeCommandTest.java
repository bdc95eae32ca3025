package dev.umpire.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.umpire.judge.program.Processes;
import dev.umpire.prover.logic.NeedsZ3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Verdicts and reports, on shell scripts, which start quickly and need nothing installed. */
class JudgeCommandTest {
    private static final String RULES = """
            game "Take one or two"
            move n -> n - t for t in 1..2 if t <= n
            sample n = 9: Second
            claim thirds: wins == (n % 3 != 0)
            """;
    private static final String ANSWER = "if [ $((n % 3)) = 0 ]; then echo Second; else echo First; fi";

    @TempDir
    Path folder;

    private String game = "";

    @BeforeEach
    void writeGame() throws IOException {
        Processes.assumeInstalled("/bin/sh");
        rules("input n in 1..40\nlayout cases: n\n");
    }

    @Test
    void eachProgramGetsARow() throws IOException {
        String right = each("it's \"right\"", ANSWER);
        String wrong = each("wrong", "[ $n -lt 6 ] || n=1; echo thinking >&2; " + ANSWER);
        assertThat(judge(right, wrong)).isEqualTo(new Run(1, """
                Take one or two
                  AC   it's "right"  40 cases: every input within the limits
                       1 sample
                       39 in size order, by search
                       largest: n = 40 (the limit)
                  WA   wrong  wrong answer at n = 6
                       input     1
                                 6
                       expected  Second
                       printed   First
                       stderr    thinking
                       oracle    search
                       This is the smallest input on which it fails.
                       It fails the sample n = 9.
                       umpire explain a.game n=6
                """, ""));
    }

    @Test
    void jsonHasTheFailureAndSaveKeepsWhatIsThere() throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("out")).resolve("program.in"), "mine");
        Run run = judge("--json", "--save", folder + "/out", "--", "sh", "-c", "sed '1d; s/.*/First/'");
        assertThat(run.out()).isEqualTo("""
                {"format":1,"programs":[{"file":"sh -c 'sed '\\\\''1d; s/.*/First/'\\\\'''","verdict":"WA",\
                "input":"1\\n3\\n","expected":"Second","printed":"First","stderr":"","reason":"wrong answer",\
                "oracle":"search","fails":"alone","smallest":true,"explain":"umpire explain a.game n=3","cases":2,\
                "passed":[{"stage":"ordered","oracle":"search","cases":2}],"largest":{"n":9},"reachedLimits":false,\
                "notes":["It fails the sample n = 9."],\
                "saved":["out/program-2.in","out/program-2.ans"]}]}
                """);
        assertThat(folder.resolve("out/program.in")).hasContent("mine");
        assertThat(Files.readString(folder.resolve("out/program-2.in"))).isEqualTo("1\n3\n");
        assertThat(Files.readString(folder.resolve("out/program-2.ans"))).isEqualTo("Second\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "exit 3           | RTE | exit status 3",
                "kill -s SEGV $$  | RTE | killed by SIGSEGV",
                "sleep 60         | TLE | still running after 0.3 s",
                "yes              | OLE | too much output",
                "continue         | WA  | no output",
                "echo debug       | WA  | wrong answer",
                "printf '\\377'   | WA  | wrong answer"
            })
    void aFailureIsCutDownToItsCase(String fault, String verdict, String reason) throws IOException {
        String limit = verdict.equals("TLE") ? "0.3" : "20";
        JsonNode row = row(each("p", "[ $n != 23 ] || " + fault + "; " + ANSWER), "--time-limit", limit);
        assertThat(fields(row, "verdict", "reason", "input", "fails", "smallest"))
                .containsExactly(verdict, reason, "1\n23\n", "alone", "true");
    }

    @Test
    void aCrashIsFoundEvenIfTheOutputBeforeItIsLost() throws IOException {
        String buffered = script(
                "p", "read t; all=$(while read n; do [ $n != 23 ] || exit 1; " + ANSWER + "; done) && echo $all");
        assertThat(fields(row(buffered), "verdict", "input")).containsExactly("RTE", "1\n23\n");
    }

    @Test
    void aFailureThatNeedsEarlierCasesComesWithTheShortestBatch() throws IOException {
        String stale = each("p", "[ $n != 11 ] || seen=1; [ \"$n$seen\" != 301 ] || n=1; " + ANSWER);
        assertThat(judge(stale).out()).isEqualTo("""
                Take one or two
                  WA   p  wrong answer at n = 30
                       input     2
                                 11
                                 30
                       expected  First
                                 Second
                       printed   First
                                 First
                       oracle    search
                       It passes that case alone, and fails only after other cases; this is the shortest batch found.
                       umpire explain a.game n=30
                """);
    }

    @Test
    void aWrongAnswerCountsEvenIfItDoesNotRepeat() throws IOException {
        String once = each("p", "[ -e \"$TMPDIR/ran\" ] || { : > \"$TMPDIR/ran\"; n=1; }; " + ANSWER);
        assertThat(fields(row(once), "verdict", "fails")).containsExactly("WA", "sometimes");
    }

    @Test
    void aTimeOutDoesNotCountUnlessItRepeats() throws IOException {
        String once = each("p", "[ -e \"$TMPDIR/ran\" ] || { : > \"$TMPDIR/ran\"; sleep 60; }; " + ANSWER);
        JsonNode row = row(once, "--time-limit", "0.3");
        assertThat(fields(row, "verdict", "cases")).containsExactly("AC", "40");
        assertThat(row.at("/notes/0").asText()).startsWith("A run timed out");
    }

    @Test
    void aLargeBatchIsNeverHeldAgainstAProgram() throws IOException {
        rules("input n in 1..150\nlayout cases: n\n");
        String slowStart =
                script("p", "read t; [ $t -le 100 ] || exit 1; sleep 0.26; while read n; do " + ANSWER + "; done");
        assertThat(fields(row(slowStart), "verdict", "cases")).containsExactly("AC", "150");
    }

    @Test
    void exactComparisonShowsTheSpacing() throws IOException {
        String loose = each("p", "printf '%s\\r\\n' \"$(" + ANSWER + " | tr F f)\"");
        assertThat(judge(loose).exit()).isZero();
        assertThat(judge(loose, "--exact").out())
                .contains(
                        "WA   p  wrong case or spacing at n = 1",
                        "expected  \"First\\n\"",
                        "printed   \"first\\r\\n\"");
    }

    @Test
    void aProgramCannotWriteToTheTerminalThroughTheReport() throws IOException {
        assertThat(judge(script("p", "printf '\\033[2J\\377'")).out()).contains("printed   \\u001b[2J\ufffd\n");
    }

    @Test
    @NeedsZ3
    void overflowIsCaughtAtTheLimitsAndShrunk() throws IOException {
        rules("input n in 1..10**18\nlayout cases: n\n");
        JsonNode row = row(each("p", "n=$((n % 4294967296)); " + ANSWER));
        assertThat(fields(row, "verdict", "input", "smallest")).containsExactly("WA", "1\n4294967296\n", "false");
        assertThat(row.get("passed").findValuesAsText("stage")).startsWith("samples", "ordered");
    }

    @Test
    @NeedsZ3
    void smallerInputsThatHangDoNotStopTheShrinking() throws IOException {
        rules("input n in 1..10**18\nlayout cases: n\n");
        // It hangs on the boldest try, which is the first of every batch.
        String hangs = each(
                "p",
                "[ $n -lt 4294967296 ] || { : > \"$TMPDIR/seen\"; echo wrong; continue; };"
                        + " [ -e \"$TMPDIR/seen\" ] && [ $n = $((1000000000000000000 >> 32)) ] && sleep 60; " + ANSWER);
        JsonNode row = row(hangs, "--time-limit", "20");
        assertThat(row.get("verdict").asText()).isEqualTo("WA");
        assertThat(Long.parseLong(row.get("input").asText().substring(2).strip()))
                .isBetween(1L << 32, 1L << 56);
    }

    @Test
    void aProofAboutWinsDoesNotTurnAFarDrawIntoALoss() throws IOException {
        Files.writeString(Path.of(game), """
                input n in 1..10**9
                layout cases: n
                move n -> 0 if n % 2 == 1
                move n -> n if n % 2 == 0 and n > 10**8
                upto n = 50
                claim odd: wins == (n % 2 == 1)
                """);
        JsonNode row = row(each(
                "p", "case $((n % 2))$((n > 100000000)) in 1?) echo First;; 01) echo draw;; *) echo Second;; esac"));
        assertThat(row.get("verdict").asText()).isEqualTo("AC");
    }

    @Test
    void aClaimThatOnlyHoldsIsNotTrustedUnasked() throws IOException {
        Files.writeString(Path.of(game), """
                input n in 1..10**9
                layout cases: n
                move n -> n - 1 if n > 0 and n < 10**6
                upto n = 50
                claim odd: wins == (n % 2 == 1)
                """);
        String right = each("p", "if [ $((n % 2 && n < 1000000)) = 1 ]; then echo First; else echo Second; fi");
        JsonNode row = row(right);
        assertThat(row.get("verdict").asText()).isEqualTo("AC");
        assertThat(row.get("passed").findValuesAsText("oracle")).containsOnly("search");

        Run against = judge(right, "--against", "odd");
        assertThat(against.exit()).isEqualTo(2);
        assertThat(against.err()).containsAnyOf("`odd`: it is refuted", "cannot judge against the claim odd");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {
                "p --time-limit 0    | --time-limit takes seconds from 0.01 to 3600, such as 2 or 0.5, not '0'",
                "p --block 2         | --block picks a block of a Markdown editorial, and none was given",
                "--json              | name the .game file and then a program, or -- and a command",
                "missing.py          | cannot read missing.py: no such file",
                "-- ./missing        | cannot run ./missing: no such executable"
            })
    void badUsageIsNoVerdict(String arguments, String message) throws IOException {
        rules("input n in 1..40\nlayout cases: n\n");
        assertThat(judge(arguments.split(" ", -1))).isEqualTo(new Run(2, "", "umpire: " + message + "\n"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "none   | there is no such claim; the claims are thirds, halves, vague",
                "halves | it is refuted at n = 2",
                "vague  | it does not say what the right output is for inputs at the true limits; write one such as `answer == ...` or `wins == ...`"
            })
    void aClaimThatIsNoOracleIsRefused(String claim, String why) throws IOException {
        Files.writeString(
                Path.of(game),
                "claim halves: wins == (n % 2 == 1)\nclaim vague: wins or not wins\n",
                StandardOpenOption.APPEND);
        assertThat(judge("p", "--against", claim))
                .isEqualTo(new Run(2, "", "a.game: error: cannot take answers from `" + claim + "`: " + why + "\n"));
    }

    @Test
    void oneEndlessCaseIsFoundAmongSlowOnes() throws IOException {
        JsonNode row =
                row(each("p", "case $n in 1|2|3|4) sleep 0.1;; 23) sleep 60;; esac; " + ANSWER), "--time-limit", "0.7");
        assertThat(fields(row, "verdict", "input", "fails")).containsExactly("TLE", "1\n23\n", "alone");
    }

    @Test
    void aBareClassGetsNoVerdict() throws IOException {
        Processes.assumeInstalled("python3");
        Path source = Files.writeString(
                folder.resolve("a.py"), "class Solution:\n    def canWin(self, n):\n        return n % 3\n");
        Run run = judge(source.toString());
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).startsWith("umpire: cannot judge a.py: it only defines things, and prints nothing");
    }

    @Test
    void theWrongQueryOfACaseIsFoundAndAnyRightOutputIsAccepted() throws IOException {
        Files.writeString(Path.of(game), """
                input k in 2..3
                query n in 1..9 times 1..20
                layout: k, len(queries); n for n in queries
                move take: n -> n - t for t in [1, 3, k] if t <= n
                accept 0 if not wins
                accept t for t in winning(take)
                """);
        // With k = 3 every move wins from an odd n; with k = 2 only one does.
        String right =
                "read k q; while read n; do %s if [ $k = 2 ]; then echo $((n %% 4)); else echo $((n %% 2 * (n > 2 ? 3 : 1))); fi; done";
        assertThat(row(script("p", right.formatted(""))).get("verdict").asText())
                .isEqualTo("AC");
        assertThat(fields(row(script("p", right.formatted("[ $k$n != 37 ] || n=2;"))), "verdict", "input", "explain"))
                .containsExactly("WA", "3 1\n7\n", "umpire explain a.game k=3 n=7");
    }

    @Test
    void aCrashAtTheLimitsIsFoundEvenIfNoAnswerIsKnownThere() throws IOException {
        Files.writeString(Path.of(game), """
                input n in 1..10**15
                layout cases: n
                state x = n % 2 + 0 // (10**15 - n)
                move x -> 0 if x > 0
                upto n = 9
                claim c: wins == (n % 2 == 1) if n < 10**15
                """);
        String crashes = script("p", "awk 'NR > 1 { if ($1 == 1e15) exit 1; print $1 % 2 ? \"First\" : \"Second\" }'");
        assertThat(fields(row(crashes, "--against", "c"), "verdict", "input", "oracle", "explain"))
                .containsExactly("RTE", "1\n1000000000000000\n", "none", "");
    }

    @Test
    void moreCasesAreTriedOnRequestAndTheSeedChangesThem() throws IOException {
        Files.writeString(
                Path.of(game),
                "input n in 1..120, k in 1..120\nlayout cases: n, k\nmove n -> n - t for t in 1..2 if t <= n\n");
        String right = script("p", "awk 'NR > 1 { print $1 % 3 ? \"First\" : \"Second\" }'");
        JsonNode usual = row(right);
        assertThat(usual.get("reachedLimits").asBoolean()).isTrue();
        assertThat(row(right, "--seed", "1").get("passed")).isNotEqualTo(usual.get("passed"));
        assertThat(row(right, "--cases", "7000").get("cases").asInt())
                .isGreaterThanOrEqualTo(7_000)
                .isGreaterThan(usual.get("cases").asInt());
    }

    @Test
    void aProgramThatCannotBeJudgedDoesNotStopTheOthers() throws IOException {
        String page =
                Files.writeString(folder.resolve("a.md"), "# Only words\n").toString();
        Run run = judge(page, each("p", ANSWER), "--json");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).isEqualTo("umpire: a.md has no fenced code block\n");
        assertThat(run.json().findValuesAsText("verdict")).containsExactly("AC");
    }

    @Test
    void aFailingExtractIsCalledOneAndManyOtherSolutionsTakeOneLine() throws IOException {
        Processes.assumeInstalled("python3");
        String blocks = "```py\ndef wins(n): return n % 3\nwins(int(input()))\n```\n"
                + "```py\nprint(input())\n```\n".repeat(4);
        String page = Files.writeString(folder.resolve("a.md"), blocks).toString();
        assertThat(row(page, "--block", "1").get("notes"))
                .map(JsonNode::asText)
                .endsWith(
                        "That block does not look like a whole solution: it prints nothing.",
                        "The page has other solutions in blocks 2, 3, 4, 5.",
                        "To judge another block: --block 2");
    }

    @Test
    void rulesThatCannotJudgeAreRefused() throws IOException {
        String right = each("p", ANSWER);
        rules("input n in 1..40\n");
        assertThat(judge(right)).isEqualTo(new Run(2, "", """
                a.game: error: this file has no `layout`, so there is no way to write a program's input
                  help: add a line such as `layout: n` or `layout cases: n`
                """));
        rules("input n in 1..40\nlayout cases: n\nmisere\n");
        assertThat(judge(right).err())
                .startsWith(
                        "a.game:6:1: error: the rules give `First` for this sample, so they cannot judge a program\n");
        Files.writeString(Path.of(game), "input n in 1..9\nrequire n > 9\nlayout: n\nmove n -> 0 if n > 0");
        assertThat(judge(right))
                .isEqualTo(new Run(
                        2,
                        "",
                        "umpire: no case could be run: a.game has no sample, and no input that search can solve\n"));
    }

    private void rules(String input) throws IOException {
        game = Files.writeString(folder.resolve("a.game"), input + RULES).toString();
    }

    /** An executable that runs these commands with each case in {@code $n}. */
    private String each(String name, String commands) throws IOException {
        return script(name, "read t; while read n; do " + commands + "; done");
    }

    private String script(String name, String commands) throws IOException {
        Path file = Files.writeString(folder.resolve(name), "#!/bin/sh\n" + commands + "\n");
        return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"))
                .toString();
    }

    private Run judge(String... arguments) {
        Run run = Run.umpire(
                Stream.concat(Stream.of("judge", game), Stream.of(arguments)).toArray(String[]::new));
        return new Run(
                run.exit(), run.out().replace(folder + "/", ""), run.err().replace(folder + "/", ""));
    }

    private JsonNode row(String... arguments) {
        Run run = judge(Stream.concat(Stream.of("--json"), Stream.of(arguments)).toArray(String[]::new));
        return run.json().at("/programs/0");
    }

    private static List<String> fields(JsonNode row, String... names) {
        return Stream.of(names).map(name -> row.path(name).asText()).toList();
    }
}
