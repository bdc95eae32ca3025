package dev.umpire.judge.program;

/** What came of compiling a submission. */
public sealed interface Build {
    /** It can be run. */
    record Ready(Launch launch, Renaming renaming) implements Build {}

    /** The compiler refused it, with these messages. */
    record Refused(String messages) implements Build {}

    /** Puts the user's name for the source in place of the temporary one, in what a compiler or a program says. */
    record Renaming(String temporary, String name) {
        static final Renaming NONE = new Renaming("", "");

        public String apply(String messages) {
            return messages.replace(temporary, name);
        }
    }

    /**
     * Compiles a source as a judge would. A command needs nothing.
     *
     * @throws CannotJudge if the compiler is missing
     */
    static Build of(Submission submission, Workspace workspace) {
        return submission instanceof Submission.Code code
                ? new Compilation(code, workspace).run()
                : new Ready(Launch.of(((Submission.Command) submission).words()), Renaming.NONE);
    }
}
