/* A document with every kind of widget, whose art shows any misplaced or mistaken part. */

#pragma once

#include "doc/model/widget-art.h"
#include "doc/project-io/open.h"

/* Writes `kit.nine.json`, with its sheet and font, and opens it. It lives until the test ends.
 * Each slice is the same all along its middle, so no engine's way of sampling matters. */
const NfProject *theme_kit_write (void);

/* A project with a button and a slice for each of sample_odd_names. */
NfProject *theme_kit_new_odd (void);
