libttyleap_a_SOURCES += \
	src/solve/array.h \
	src/solve/athlete.c src/solve/athlete.h \
	src/solve/chart.c src/solve/chart.h \
	src/solve/errand.c src/solve/errand.h \
	src/solve/field.c src/solve/field.h \
	src/solve/fight.c src/solve/fight.h \
	src/solve/flood.c src/solve/flood.h \
	src/solve/frontier.c src/solve/frontier.h \
	src/solve/goal.c src/solve/goal.h \
	src/solve/place.c src/solve/place.h \
	src/solve/sally.c src/solve/sally.h \
	src/solve/locks.c src/solve/locks.h \
	src/solve/moves.c src/solve/moves.h \
	src/solve/plan.c src/solve/plan.h \
	src/solve/queue.c src/solve/queue.h \
	src/solve/reach.c src/solve/reach.h \
	src/solve/roam.c src/solve/roam.h \
	src/solve/search.c src/solve/search.h \
	src/solve/situation.c src/solve/situation.h \
	src/solve/solve.c src/solve/solve.h \
	src/solve/stage.c src/solve/stage.h \
	src/solve/survey.c src/solve/survey.h \
	src/solve/tally.c src/solve/tally.h \
	src/solve/terrain.c src/solve/terrain.h \
	src/solve/tree.c src/solve/tree.h \
	src/solve/typist.c src/solve/typist.h
