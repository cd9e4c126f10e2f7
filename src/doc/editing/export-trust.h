/* What this user has let a document do on this computer: the destinations that they confirmed, and
 * the files that its exports wrote. It lives in the state folder, where no document can forge it.
 */

#pragma once

#include "doc/model/project.h"

typedef struct NfLedger NfLedger;

NfLedger *nf_ledger_new (void);
void nf_ledger_free (NfLedger *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfLedger, nf_ledger_free)

/* Adds what is on record for the project's file. */
void nf_ledger_load (NfLedger *self, const NfProject *project);

/* Puts it on record, if the project has a file. A failure only means being asked again. */
void nf_ledger_store (const NfLedger *self, const NfProject *project);

gboolean nf_ledger_is_confirmed (const NfLedger *self, const NfPlan *plan);
void nf_ledger_confirm (NfLedger *self, const NfPlan *plan);

gboolean nf_ledger_has_written (const NfLedger *self, const char *path);
void nf_ledger_add_written (NfLedger *self, const char *path);

/* Returns whether it was on record. */
gboolean nf_ledger_forget_written (NfLedger *self, const char *path);
