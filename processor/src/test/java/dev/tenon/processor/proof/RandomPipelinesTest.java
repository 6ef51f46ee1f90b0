package dev.tenon.processor.proof;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class RandomPipelinesTest {
  @TestFactory
  Stream<DynamicTest> agreeWithTheReference() {
    return RandomPipelines.on(100, unusedLoader -> Setting.LOCAL);
  }
}
