/* The last step of opening: widgets, out of the slices of all the files. */

#pragma once

#include "doc/model/project.h"

/* Fills the parts that link to other files, and leaves out inferred widgets that lack one. */
void nf_open_link_widgets (NfProject *project);

/* Groups by name the slices that are in no widget, and not among the ids in `settled`. */
void nf_open_infer_widgets (NfProject *project, GHashTable *settled);
