/** One small class for each step, which checks it and says what it lowers to. */
@NullMarked
package dev.tenon.processor.check.step;

import org.jspecify.annotations.NullMarked;
