#pragma once

#include "ninefold.h"

/* What a game would write in place of nf_mesh: nine stretched quads, with no checks or options.
 * It has a file to itself so that it is called as nf_mesh is, and not inlined. */
void nine_quads (const NfSlice *slice, NfRect target, float scale, NfMesh *mesh);
