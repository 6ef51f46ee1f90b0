/** Files and folders on S3, for every file format. */
@NullMarked
package dev.tenon.s3;

import org.jspecify.annotations.NullMarked;
