package dev.umpire.rules.tree;

import java.util.List;

/** The arguments of a {@code split}. */
public sealed interface Parts {
    <R> R accept(Visitor<R> visitor);

    /** A pass over the tree. It has no defaults, so a new kind of node must be handled by every pass. */
    interface Visitor<R> {
        R listed(Listed listed);

        R each(Each each);
    }

    /** Each part has one value for each target. */
    record Listed(List<List<Expr>> parts) implements Parts {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.listed(this);
        }
    }

    /** One part for each element of a list. For several targets the elements are tuples. */
    record Each(Expr list) implements Parts {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.each(this);
        }
    }

    /** All the expressions in it. */
    default List<Expr> expressions() {
        return accept(new Visitor<>() {
            @Override
            public List<Expr> listed(Listed listed) {
                return listed.parts().stream().flatMap(List::stream).toList();
            }

            @Override
            public List<Expr> each(Each each) {
                return List.of(each.list());
            }
        });
    }
}
