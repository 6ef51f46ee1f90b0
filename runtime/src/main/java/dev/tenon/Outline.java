package dev.tenon;

import java.util.List;

/**
 * What the compiler knows of a descriptor: the steps of each method, the fields after each step,
 * and where each field comes from. The generated class has it as the constant {@code OUTLINE}.
 *
 * <pre>{@code
 * StaffImpl.OUTLINE.method("report").sourcesOf("name")
 * }</pre>
 */
public interface Outline {
  /** The descriptor's qualified name. */
  String name();

  /** The methods that Tenon implemented, in the order of their declaration. */
  List<Method> methods();

  /**
   * The method of a name.
   *
   * @throws IllegalArgumentException if there is none, or more than one
   */
  Method method(String name);

  /** One method, as a graph of steps. */
  interface Method {
    /** Its name, without the descriptor's. */
    String name();

    /** Its parameters, its steps and last its result. Each comes after those that it takes from. */
    List<Step> steps();

    /**
     * The fields of parameters that a field of the result comes from.
     *
     * @param path such as {@code address.city}; a record or a list stands for all that it holds
     * @throws IllegalArgumentException if the result has no such field
     */
    List<Link> sourcesOf(String path);

    /**
     * The steps that read, made, moved or changed what became a field of the result.
     *
     * @throws IllegalArgumentException if the result has no such field
     */
    List<Step> stepsOf(String path);

    /** The fields of parameters that decide which rows the result has, and in what order. */
    List<Link> sourcesOfRows();
  }

  /** What a {@link Step} stands for. */
  enum Kind {
    /** A parameter that brings rows. */
    SOURCE,
    /** Any other parameter. */
    VALUE,
    /** A step of the text, with any {@code within} block that it has. */
    STEP,
    /** The binding of the last fields to a method's result. */
    RESULT
  }

  /** A box in the picture of a method. */
  interface Step {
    /** Its place among its method's steps, from 1. */
    int number();

    /** What it stands for. */
    Kind kind();

    /** The step as it was written, a parameter's name, or the name of the result's record. */
    String text();

    /** The {@code let} or the applied method that it is a step of, or the empty string. */
    String group();

    /** The steps that it takes from: first the one whose rows it continues, then any others. */
    List<Step> inputs();

    /** The fields after it, each record or list followed by the fields in it. */
    List<Field> fields();
  }

  /** A field, from the step that makes, moves or changes it up to the next that does. */
  interface Field {
    /** The step after which it first is as it is. */
    Step step();

    /** Its Java name, after those of the records and lists around it. */
    String path();

    /** Its path in files and tables, which differs only for a parameter or a result. */
    String externalPath();

    /** Its type as compile errors write it, with {@code record} for any record. */
    String type();

    /** The fields that its step took it from. */
    List<Link> from();
  }

  /** A field that something depends on. Links to one field with one use are equal. */
  interface Link {
    /** The field that is used. */
    Field field();

    /** In what way it is used. */
    Use use();
  }

  /** A way to depend on a field. The first three pass its value on, and the others do not. */
  enum Use {
    /** The value goes on as it is. */
    COPIED,
    /** A value is computed from it. */
    COMPUTED,
    /** A value is computed from it over many rows or elements. */
    AGGREGATED,
    /** It is in a condition that chooses among values. */
    CONDITION,
    /** It decides which rows are kept or rejected. */
    FILTER,
    /** It is a key of a join or a look-up. */
    JOIN,
    /** It is a key of a group. */
    GROUP,
    /** It is a key of an order. */
    SORT
  }
}
