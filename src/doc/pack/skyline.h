/* Fills a page from the top down. The highest gap always gets the first box that fits it. */

#pragma once

#include <glib.h>

#include "ninefold.h"

typedef struct
{
  NfRect rect; /* placing sets its position */
  guint id;
} NfBox;

/* Boxes that wait for a place. */
typedef struct NfPile NfPile;

/* `boxes` is in order of preference, and must outlive the pile. */
NfPile *nf_pile_new (const GArray *boxes);
void nf_pile_free (NfPile *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfPile, nf_pile_free)

/* Takes as many boxes off the pile as find a place in `page`, and returns them, placed. */
GArray *nf_pile_fill (NfPile *self, NfSize page);
