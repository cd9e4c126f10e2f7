/* Says where an engine draws a slice otherwise than we do, at one size. */

#pragma once

#include "doc/formats/interface/abilities.h"

/* Translated sentences, one to a line, where the engine sizes or smooths the slice by a rule that
 * is not ours, or NULL. A `scale` of 0 is the slice's. */
char *nf_describe_size (const NfFormat *target, const NfSlice *slice, NfSize size, float scale);
