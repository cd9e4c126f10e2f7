/* Finds what is set into an edge or a face, and must keep its size and its place. */

#pragma once

#include "doc/detect/borders/axis-analysis.h"

/* Sets the ornaments of `self`, and makes its body the runs on either side of them. Where those
 * turn out to be the thick sides of a frame, the body becomes what lies between. */
void nf_find_ornaments (NfAxisAnalysis *self);

/* An emblem that `other` pins along its axis is pinned along that of `self` too. */
void nf_share_emblem (NfAxisAnalysis *self, const NfAxisAnalysis *other);
