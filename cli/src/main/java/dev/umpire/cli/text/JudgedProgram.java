package dev.umpire.cli.text;

import dev.umpire.judge.Judgement;
import java.util.List;

/** A program's judgement, and the files that its failure was saved as. */
public record JudgedProgram(Judgement judgement, List<String> saved) {}
