/** Workbooks, on Apache POI. Not API. */
@NullMarked
package dev.tenon.excel.internal;

import org.jspecify.annotations.NullMarked;
