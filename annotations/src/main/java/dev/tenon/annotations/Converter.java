package dev.tenon.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static or default method of one parameter, to be used wherever a value of the parameter's
 * type must become one of the result's type.
 *
 * <p>It may be generic, and may then also take a {@code Function} for each type that it holds,
 * which Tenon supplies: {@code <A, B> Page<B> page(Page<A> page, Function<A, B> each)}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Converter {}
