package dev.tenon.annotations;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.intellij.lang.annotations.Language;

/**
 * Tells IntelliJ that a text is plain, so that it takes no {@code join} in it for SQL. With {@code
 * Language} itself on {@link Steps}, javac would warn every user who lacks JetBrains' annotations.
 */
@Language("TEXT")
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
@interface StepText {}
