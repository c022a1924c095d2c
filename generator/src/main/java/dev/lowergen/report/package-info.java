/**
 * Draws a spec as one page. Java gathers what explain and check say into JSON; the page's script,
 * among the resources, only lays that out, and knows nothing of what cells mean.
 */
@NullMarked
package dev.lowergen.report;

import org.jspecify.annotations.NullMarked;
