libttyleap_a_SOURCES += \
	src/map/columns.c src/map/columns.h \
	src/map/diagnostics.c \
	src/map/generate.c src/map/generate.h \
	src/map/generate_hurdles.c \
	src/map/generate_rests.c \
	src/map/generate_scenery.c \
	src/map/generate_set_pieces.c \
	src/map/generate_site.c src/map/generate_site.h \
	src/map/grid.c \
	src/map/header.c \
	src/map/import.c src/map/import.h \
	src/map/import_formats.c \
	src/map/import_legend.c src/map/import_legend.h \
	src/map/inspect.c src/map/inspect.h \
	src/map/legend.c src/map/legend.h \
	src/map/legend_entry.c \
	src/map/map.c src/map/map.h \
	src/map/parser.c src/map/parser.h \
	src/map/place.c \
	src/map/prose.c \
	src/map/sign.c \
	src/map/sketch.c src/map/sketch.h \
	src/map/source.c src/map/source.h \
	src/map/spelling.c src/map/spelling.h \
	src/map/sprite.c \
	src/map/stamp.c \
	src/map/text.c src/map/text.h \
	src/map/words.c src/map/words.h
