/* Keeps the findings of every slice of a document up to date, off the main thread.
 * It emits "updated" when they have changed. */

#pragma once

#include "doc/check/check.h"
#include "doc/editing/document.h"
#include "doc/formats/interface/abilities.h"

#define NF_TYPE_CHECKER (nf_checker_get_type ())
G_DECLARE_FINAL_TYPE (NfChecker, nf_checker, NF, CHECKER, GObject)

/* From least to most serious. */
typedef enum
{
  NF_FLAG_NONE,
  NF_FLAG_GUESS,
  NF_FLAG_FINDING,
  NF_FLAG_BROKEN, /* its image is missing or too small, or it is out of step with its art */
} NfFlag;

NfChecker *nf_checker_new (NfDocument *document);

/* Also flags the slices of which this engine loses something, and offers no fix that it could not
 * draw. `engine` may be NULL. */
void nf_checker_set_engine (NfChecker *self, const NfFormat *engine);

/* An array of NfFinding, or NULL where there are none. It may lag an edit by a moment. */
const GArray *nf_checker_get_findings (NfChecker *self, guint id);

NfFlag nf_checker_get_flag (NfChecker *self, guint id);
guint nf_checker_count_flagged (NfChecker *self);

/* The first flagged slice after the current one, going round, that is not selected; or 0. */
guint nf_checker_find_next (NfChecker *self);
