/* Finds what an export may have left behind when a name changed. */

#pragma once

#include "doc/project-io/export.h"

/* The paths in the folders of `presets` that none of `exports` uses. */
GPtrArray *nf_list_other_files (const GPtrArray *presets, const GPtrArray *exports);
