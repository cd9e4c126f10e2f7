/* Which of a document's widgets the screen's dialog is made of, and what is left over. */

#pragma once

#include "doc/model/widget-art.h"

typedef enum
{
  NF_ROLE_FRAME,
  NF_ROLE_TITLE,
  NF_ROLE_PAGE,
  NF_ROLE_TAB,
  NF_ROLE_FIELD,
  NF_ROLE_BAR,
  NF_ROLE_SECOND_BAR,
  NF_ROLE_SLIDER,
  NF_ROLE_CHECKBOX,
  NF_ROLE_SCROLLBAR,
  NF_ROLE_UPRIGHT_BAR,
  NF_ROLE_UPRIGHT_SLIDER,
  NF_ROLE_UPRIGHT_SCROLLBAR,
  NF_ROLE_BUTTON,
  NF_ROLE_SECOND_BUTTON,
  NF_ROLE_COUNT,
} NfRole;

typedef struct
{
  GPtrArray *arts;                      /* owns the others */
  NfWidgetArt *dialog[NF_ROLE_COUNT];   /* NULL for a role that nothing fills */
  GPtrArray *spares;                    /* shown beside the dialog; a loose slice is a panel */
  const NfWidgetArt *selected;          /* or NULL where it cannot be drawn */
  GRefString *preferred[NF_ROLE_COUNT]; /* the names of widgets that were selected before */
  GArray *stand_ins;                    /* how each slice was last rated */
} NfRoles;

/* Chooses anew, starting from zeros or from the last choice. The widget that has the slice
 * `selected` takes a role, and keeps it until another needs it. Where a document has no panel or no
 * button, loose slices of that shape stand in, unless `widgets_only` leaves them all out. */
void
nf_roles_choose (NfRoles *self, const NfProject *project, guint selected, gboolean widgets_only);
void nf_roles_clear (NfRoles *self);
