/* The frames and slices that an image file has of its own, as an Aseprite file does, and how a
 * document follows when they change. */

#pragma once

#include "doc/editing/document.h"

typedef struct
{
  int n_frames;
  GPtrArray *slices; /* with only the borders that the file gives */
} NfCatalog;

/* NULL if the file is not of that kind, or cannot be read. */
NfCatalog *nf_catalog_read (const char *path);
NfCatalog *nf_catalog_ref (NfCatalog *self);
void nf_catalog_unref (NfCatalog *self);

typedef struct
{
  GPtrArray *added;
  GPtrArray *before, *after; /* the two states of each slice that has changed */
} NfCatalogNews;

NfCatalogNews nf_catalog_news_new (void);
void nf_catalog_news_clear (NfCatalogNews *self);

/* Adds the differences to `news`, detecting the borders of new slices that have none. */
void nf_catalog_compare (const NfCatalog *old,
                         const NfCatalog *now,
                         NfImageCache *cache,
                         NfCatalogNews *news);

/* A rectangle, border or name follows the file unless it has been changed here. Returns whether
 * there was any news. */
gboolean nf_catalog_news_apply (const NfCatalogNews *self, NfDocument *document);
