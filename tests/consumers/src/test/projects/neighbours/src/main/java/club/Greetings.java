package club;

import lombok.experimental.UtilityClass;

/** Its method is static only once Lombok has run. */
@UtilityClass
class Greetings {
  String greet(String name) {
    return "Dear " + name;
  }
}
