/* A document's widgets as a game's screen, laid out by itself. Nothing here is saved. */

#pragma once

#include "doc/screen/interaction.h"
#include "doc/screen/picture.h"

#define NF_COMPARED_SCALES 4

typedef struct
{
  guint selected;    /* a slice that must be on show */
  NfSize resolution; /* or zero for `room`, and more where the dialog needs it */
  NfSize room;
  float scale;            /* or 0 for the largest that suits the art and fits */
  gboolean compares;      /* the dialog at 1× to 4×, each in a quarter of `room` */
  const NfFormat *engine; /* to draw as, or NULL */
  NfLettering lettering;
} NfScreenSetup;

/* One showing of the layout. */
typedef struct
{
  NfRect cell;   /* the part of the screen that it has */
  NfRect origin; /* where the layout starts */
  float scale;
} NfScreenCopy;

typedef struct
{
  NfRoles roles;
  NfItems layout;
  NfInteraction input;
  const NfFormat *engine;
  NfSize size;
  NfScreenCopy copies[NF_COMPARED_SCALES];
  int n_copies;
} NfScreen;

/* It is of no use until it has been updated. */
NfScreen *nf_screen_new (void);
void nf_screen_free (NfScreen *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfScreen, nf_screen_free)

/* Lays it out again. What the input has done stays. It reads no file. */
void nf_screen_update (NfScreen *self, const NfProject *project, const NfScreenSetup *setup);

/* The copy at a point of the screen, or else the first. */
const NfScreenCopy *nf_screen_find_copy (const NfScreen *self, double x, double y);

/* How it looks now. `backdrop` may be NULL, and `options` gives the art's tint. */
NfPicture *nf_screen_paint (const NfScreen *self, const NfImage *backdrop, NfDrawOptions options);
