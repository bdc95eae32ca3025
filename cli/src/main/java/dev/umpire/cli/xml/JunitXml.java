package dev.umpire.cli.xml;

import dev.umpire.rules.Diagnostic;
import dev.umpire.verifier.Status;
import dev.umpire.verifier.check.ClaimResult;
import dev.umpire.verifier.check.GameReport;
import dev.umpire.verifier.check.SampleResult;
import dev.umpire.verifier.narration.Narration;
import dev.umpire.verifier.report.ResultText;
import dev.umpire.verifier.report.VerdictText;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** A check's reports as JUnit XML: a suite for each file and reading, and a test for each sample, claim and error. */
public final class JunitXml {
    private static final Pattern NOT_XML =
            Pattern.compile("[^\\t\\n\\x20-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");

    private record CaseElement(String name, Status status, String message, String details) {}

    private record Suite(String name, String file, List<CaseElement> tests) {}

    private JunitXml() {}

    public static String of(List<GameReport> reports, List<Diagnostic> errors) {
        List<Suite> suites = new ArrayList<>();
        errors.stream()
                .collect(Collectors.groupingBy(
                        Diagnostic::file, LinkedHashMap::new, Collectors.mapping(JunitXml::test, Collectors.toList())))
                .forEach((file, tests) -> suites.add(new Suite(file, file, tests)));
        reports.forEach(report -> suites.add(suite(report)));
        var text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartDocument("UTF-8", "1.0");
            open(xml, "testsuites");
            counts(xml, suites.stream().flatMap(suite -> suite.tests().stream()).toList());
            for (Suite suite : suites) {
                write(xml, suite);
            }
            xml.writeEndDocument();
            xml.close();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return text + "\n";
    }

    private static Suite suite(GameReport report) {
        List<CaseElement> tests = new ArrayList<>();
        report.diagnostics().stream().filter(Diagnostic::isError).forEach(error -> tests.add(test(error)));
        for (SampleResult sample : report.samples()) {
            String details = !sample.passed()
                    ? ResultText.trouble(sample)
                    : sample.file().isPresent() ? "the rules give every answer" : "the rules give " + sample.expected();
            tests.add(new CaseElement(sample.name(), report.statusOf(sample), details, details));
        }
        for (ClaimResult claim : report.claims()) {
            String message = claim.verdict().word()
                    + claim.expected().map(expected -> ", expected " + expected).orElse("");
            String details = claim.verdict().word() + ": " + claim.words() + "\n"
                    + String.join("\n", VerdictText.details(claim.verdict()));
            tests.add(new CaseElement(claim.name(), claim.status(), message, details));
        }
        return new Suite(
                Narration.underReading(report.title(), report.reading()),
                Narration.underReading(report.file(), report.reading()),
                tests);
    }

    private static CaseElement test(Diagnostic error) {
        return new CaseElement(
                error.line() > 0 ? "line " + error.line() : "file", Status.BAD_INPUT, error.cause(), error.toString());
    }

    private static void write(XMLStreamWriter xml, Suite suite) throws XMLStreamException {
        open(xml, "testsuite");
        xml.writeAttribute("name", legal(suite.name()));
        counts(xml, suite.tests());
        // Readers of these reports merge tests that have one name, and long samples' names are cut short.
        Map<String, Integer> copies = new HashMap<>();
        for (CaseElement test : suite.tests()) {
            int copy = copies.merge(legal(test.name()), 1, Integer::sum);
            open(xml, "testcase");
            xml.writeAttribute("classname", legal(suite.file()));
            xml.writeAttribute("name", legal(test.name()) + (copy == 1 ? "" : " #" + copy));
            if (test.status() != Status.AS_EXPECTED) {
                open(xml, element(test));
                xml.writeAttribute("message", legal(test.message()));
            } else {
                open(xml, "system-out");
            }
            xml.writeCharacters(legal(test.details()));
            xml.writeEndElement();
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private static void open(XMLStreamWriter xml, String element) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(element);
    }

    private static void counts(XMLStreamWriter xml, List<CaseElement> tests) throws XMLStreamException {
        xml.writeAttribute("tests", Integer.toString(tests.size()));
        for (String element : List.of("failure", "error", "skipped")) {
            long count =
                    tests.stream().filter(test -> element(test).equals(element)).count();
            xml.writeAttribute(element.equals("skipped") ? element : element + "s", Long.toString(count));
        }
    }

    private static String element(CaseElement test) {
        return switch (test.status()) {
            case AS_EXPECTED -> "";
            case UNDECIDED -> "skipped";
            case UNEXPECTED -> "failure";
            case BAD_INPUT, FAULT -> "error";
        };
    }

    private static String legal(String text) {
        return NOT_XML.matcher(text).replaceAll("?");
    }
}
