package dev.umpire.cli;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a program can rely on in a type, one fact to a line, such as {@code a.B: static long f(long[])}. */
final class ApiSignatures {
    /** Marks a method that a user's subclass must write, so that a new one breaks it. */
    static final String ABSTRACT = ": abstract ";

    private static final Pattern KNOWN_PACKAGE = Pattern.compile("java\\.(lang|util)\\.|dev\\.umpire\\.");

    private ApiSignatures() {}

    /** The facts about a type and those nested in it, less whatever is marked {@code @Internal}. */
    static SortedSet<String> of(Class<?> type) {
        SortedSet<String> lines = new TreeSet<>();
        if (Modifier.isPublic(type.getModifiers()) && !isInternal(type)) {
            facts(type).forEach(fact -> lines.add(name(type) + ": " + fact));
            Stream.of(type.getDeclaredClasses()).forEach(nested -> lines.addAll(of(nested)));
        }
        return lines;
    }

    private static Stream<String> facts(Class<?> type) {
        boolean isOpen = !Modifier.isFinal(type.getModifiers())
                && !type.isSealed()
                && (type.isInterface()
                        || Stream.of(type.getDeclaredConstructors()).anyMatch(ApiSignatures::isOffered));
        return Stream.of(
                        Stream.of(type.isInterface() ? "is an interface" : type.isEnum() ? "is an enum" : "is a class"),
                        Stream.of("can be extended").filter(fact -> isOpen),
                        supertypes(type).map(parent -> "is a " + name(parent)),
                        // A result's record may gain components, so its constructors are not promised.
                        Stream.of(type.getDeclaredConstructors())
                                .filter(constructor -> !type.isRecord() && isOffered(constructor))
                                .map(constructor -> "new" + parameters(constructor)),
                        Stream.of(type.getFields())
                                .filter(ApiSignatures::isOffered)
                                .map(ApiSignatures::field),
                        Stream.concat(Stream.of(type.getMethods()), Stream.of(type.getDeclaredMethods()))
                                .filter(method -> isOffered(method) && isOurs(method))
                                .map(method -> method(method, isOpen)))
                .flatMap(facts -> facts);
    }

    private static Stream<Class<?>> supertypes(Class<?> type) {
        return Stream.concat(Stream.<Class<?>>ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
                .filter(parent ->
                        !Set.of(Object.class, Record.class, Enum.class).contains(parent))
                .flatMap(parent -> Stream.concat(Stream.of(parent), supertypes(parent)))
                .filter(parent -> Modifier.isPublic(parent.getModifiers()));
    }

    private static String field(Field field) {
        return (Modifier.isStatic(field.getModifiers()) ? "static " : "") + name(field.getGenericType()) + " "
                + field.getName();
    }

    private static String method(Method method, boolean isOpen) {
        int kept = Modifier.PROTECTED | Modifier.STATIC | (isOpen ? Modifier.ABSTRACT | Modifier.FINAL : 0);
        String modifiers = Stream.of(Modifier.ABSTRACT, Modifier.PROTECTED, Modifier.STATIC, Modifier.FINAL)
                .filter(modifier -> (method.getModifiers() & kept & modifier) != 0)
                .map(modifier -> Modifier.toString(modifier) + " ")
                .collect(Collectors.joining());
        return modifiers + name(method.getGenericReturnType()) + " " + method.getName() + parameters(method);
    }

    private static String parameters(Executable code) {
        String types = names(code.getGenericParameterTypes());
        return "(" + (code.isVarArgs() ? types.replaceFirst("\\[]$", "...") : types) + ")"
                + (code.getExceptionTypes().length == 0 ? "" : " throws " + names(code.getExceptionTypes()));
    }

    /** Whether the method is neither inherited from the JDK nor one that every object has. */
    private static boolean isOurs(Method method) {
        return method.getDeclaringClass().getName().startsWith("dev.umpire.")
                && !List.of("equals", "hashCode", "toString").contains(method.getName());
    }

    private static <T extends Member & AnnotatedElement> boolean isOffered(T member) {
        return (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0
                && !member.isSynthetic()
                && !isInternal(member);
    }

    /** Modules that may not see each other each have an annotation of this name. */
    private static boolean isInternal(AnnotatedElement element) {
        return Stream.of(element.getAnnotations())
                .map(Annotation::annotationType)
                .anyMatch(annotation -> annotation.getSimpleName().equals("Internal"));
    }

    private static String names(Type[] types) {
        return Stream.of(types).map(ApiSignatures::name).collect(Collectors.joining(", "));
    }

    private static String name(Type type) {
        return KNOWN_PACKAGE.matcher(type.getTypeName()).replaceAll("");
    }
}
