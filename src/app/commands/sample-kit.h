/* The small kit that the start page offers. */

#pragma once

#include "doc/model/project.h"

/* It has no files: saving writes its sheet and font beside the document. */
NfProject *nf_sample_open (GError **error);
