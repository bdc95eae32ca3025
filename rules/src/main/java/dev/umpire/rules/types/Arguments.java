package dev.umpire.rules.types;

import dev.umpire.rules.syntax.Node;
import java.util.List;

/** Checks the form of a call's arguments, before their types. */
final class Arguments {
    private Arguments() {}

    /** A built-in's arguments, of which there must be so many. */
    static List<Node> exactly(Node.Call call, int count) {
        return exactly(call, count, CallMends.of(call.function().text()));
    }

    static List<Node> exactly(Node.Call call, int count, String mend) {
        List<Node> args = plain(call);
        if (args.size() != count) {
            throw call.span()
                    .error(
                            "`" + call.function().text() + "` takes " + count
                                    + (count == 1 ? " argument" : " arguments") + " here, not " + args.size(),
                            mend);
        }
        return args;
    }

    /** The arguments, none of which may have a name or an arrow. */
    static List<Node> plain(Node.Call call) {
        for (Node.Argument argument : call.arguments()) {
            if (argument.name().isPresent()) {
                throw argument.name()
                        .get()
                        .span()
                        .error(
                                "`" + call.function().text() + "` takes no named arguments",
                                argument.name().get().text().equals("default")
                                        ? "add the default to the values, as in `max([0] + a)`"
                                        : "to compare, write `==`; otherwise leave the name out");
            }
            rejectArrow(argument);
        }
        return call.arguments().stream().map(Node.Argument::value).toList();
    }

    static void rejectArrow(Node.Argument argument) {
        if (argument.becomes().isPresent()) {
            throw argument.value()
                    .span()
                    .to(argument.becomes().get().span())
                    .error("only `can_move` takes an argument with `->`", "give the new value alone");
        }
    }
}
