package dev.umpire.rules.tree;

import dev.umpire.rules.syntax.Span;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What an input or a {@code for} ranges over. */
public sealed interface Domain {
    <R> R accept(Visitor<R> visitor);

    /** A pass over the tree. It has no defaults, so a new kind of node must be handled by every pass. */
    interface Visitor<R> {
        R range(Range range);

        R elements(Elements elements);

        R product(Product product);

        R family(Family family);

        R permutations(Permutations permutations);

        R graphs(Graphs graphs);
    }

    Span span();

    /** The type of what it yields. */
    ValueType elementType();

    /** The expressions that it is made of, in the order of evaluation. */
    List<Expr> parts();

    /** Whether some range in it has no end. */
    boolean isEndless();

    /** Whether it yields lists that are kept sorted. */
    default boolean isBag() {
        return false;
    }

    /** Both ends are included. A step below 1 is an error. {@code indices(a)} is one of these. */
    record Range(Expr low, Optional<Expr> high, Expr step, Span span) implements Domain {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.range(this);
        }

        /** Whether it was written as one int, as a fixed length is. */
        public boolean isSingle() {
            return high.orElse(null) == low;
        }

        @Override
        public ValueType elementType() {
            return ValueType.INT;
        }

        @Override
        public List<Expr> parts() {
            return high.isPresent() ? List.of(low, high.get(), step) : List.of(low, step);
        }

        @Override
        public boolean isEndless() {
            return high.isEmpty();
        }
    }

    /** The elements of a list or text: in order for a {@code for}, and as a set for an input or within a family. */
    record Elements(Expr sequence, Span span) implements Domain {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.elements(this);
        }

        @Override
        public ValueType elementType() {
            return sequence.type().element();
        }

        @Override
        public List<Expr> parts() {
            return List.of(sequence);
        }

        @Override
        public boolean isEndless() {
            return false;
        }
    }

    /** The tuples with one part from each factor. */
    record Product(List<Domain> factors, Span span) implements Domain {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.product(this);
        }

        @Override
        public ValueType elementType() {
            return ValueType.tupleOf(factors.stream().map(Domain::elementType).toList());
        }

        @Override
        public List<Expr> parts() {
            return factors.stream().flatMap(factor -> factor.parts().stream()).toList();
        }

        @Override
        public boolean isEndless() {
            return factors.stream().anyMatch(Domain::isEndless);
        }
    }

    /**
     * The sequences with these elements and lengths. A grid is a list of sequences, with both lengths fixed.
     *
     * @param values for texts, the alphabet
     */
    record Family(Family.Kind kind, Domain values, Range lengths, Span span) implements Domain {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.family(this);
        }

        /** Each is the function of that name. */
        public enum Kind {
            LISTS,
            BAGS,
            SETS,
            TEXTS
        }

        @Override
        public ValueType elementType() {
            return kind == Family.Kind.TEXTS ? ValueType.TEXT : ValueType.listOf(values.elementType());
        }

        @Override
        public List<Expr> parts() {
            return Stream.concat(values.parts().stream(), lengths.parts().stream())
                    .toList();
        }

        @Override
        public boolean isEndless() {
            return values.isEndless() || lengths.isEndless();
        }

        @Override
        public boolean isBag() {
            return kind == Family.Kind.BAGS || kind == Family.Kind.SETS;
        }
    }

    /** The lists of 1..n in every order. */
    record Permutations(Expr n, Span span) implements Domain {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.permutations(this);
        }

        @Override
        public ValueType elementType() {
            return ValueType.LIST;
        }

        @Override
        public List<Expr> parts() {
            return List.of(n);
        }

        @Override
        public boolean isEndless() {
            return false;
        }
    }

    /**
     * Graphs on the vertices 1..n, each a sorted list of pairs.
     *
     * @param edges how many edges they have; absent for trees
     */
    record Graphs(Graphs.Kind kind, Expr n, Optional<Range> edges, Span span) implements Domain {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.graphs(this);
        }

        /** Each is the function of that name. */
        public enum Kind {
            TREES,
            ROOTED_TREES,
            GRAPHS,
            CONNECTED_GRAPHS,
            DIGRAPHS,
            DAGS;

            public boolean isTree() {
                return this == TREES || this == ROOTED_TREES;
            }

            /** Whether a pair is an arc. Otherwise it is an edge, with its lesser end first. */
            public boolean isDirected() {
                return this == DIGRAPHS || this == DAGS;
            }
        }

        @Override
        public ValueType elementType() {
            return ValueType.GRAPH;
        }

        @Override
        public List<Expr> parts() {
            return Stream.concat(Stream.of(n), edges.stream().flatMap(range -> range.parts().stream()))
                    .toList();
        }

        /** There are only so many edges, even if their range has no end. */
        @Override
        public boolean isEndless() {
            return false;
        }

        @Override
        public boolean isBag() {
            return true;
        }
    }
}
