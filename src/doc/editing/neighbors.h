/* Images that turn up in a kit's folder: one from which the project takes several whole images. */

#pragma once

#include "doc/model/project.h"

/* Fills `listings`, a table from each such folder to the set of image names in it. Returns the
 * paths of the images that are new since `old` and are no part of the project or of an export. In a
 * folder that `old` lacks, new means later than the document. */
GPtrArray *nf_find_new_images (const NfProject *project, GHashTable *old, GHashTable *listings);
