/* The account of the march. Its figures are those that have come down from Polybius and Livy. */
#include "client/games/cannae/history/stops.h"

#include "proto/translatable.h"

const Stop march_stops[STOP_COUNT] = {
    {N_("New Carthage"), N_("Spring 218 BC"),
     N_("Hannibal has stormed Saguntum, a friend of Rome, and Rome has declared war. Its fleets "
        "hold the sea, so he leaves Carthage's chief city in Spain to reach Italy by land. His "
        "army is said to number 90,000 foot and 12,000 horse."),
     .label = {1, 0}},
    {N_("The Ebro"), N_("Summer 218 BC"),
     N_("Carthage had agreed not to cross this river in arms. Hannibal crosses it, subdues the "
        "tribes beyond at heavy cost, and leaves 11,000 men to hold the road home."),
     .label = {1, 0}},
    {N_("The Pyrenees"), N_("Late summer 218 BC"),
     N_("He sends home those who have no heart for the journey, and leaves his heavy baggage. "
        "About 50,000 foot and 9,000 horse follow him into Gaul, where gifts open most of the "
        "way."),
     .label = {1, 0}},
    {N_("The Rhône"), N_("Autumn 218 BC"),
     N_("Gauls hold the far bank. A detachment crosses upstream and falls on their rear while the "
        "army rows over, and 37 elephants follow on rafts. A Roman army reaches the crossing three "
        "days late."),
     .label = {-1, 0}},
    {N_("The Alps"), N_("Late autumn 218 BC"),
     N_("It takes fifteen days, through ambushes, landslips and new snow, by a pass that is still "
        "argued over. Only 20,000 foot and 6,000 horse come down to the Po. The Celts who live "
        "there soon fill his ranks again."),
     .label = {0, 1}},
    {N_("The Trebia"), N_("December 218 BC"),
     N_("Numidian riders goad the consul Sempronius into sending 40,000 unfed men through the icy "
        "river. Hannibal's army waits fed and warm. His horse strips the Roman flanks, and his "
        "brother Mago rises from a stream bed at their backs. Most are lost, but 10,000 "
        "legionaries break out through his centre. Rome will try that again."),
     .label = {0, 1}, .is_battle = true},
    {N_("Lake Trasimene"), N_("June 217 BC"),
     N_("Hannibal burns his way past the consul Flaminius to draw him on, and hides his army in "
        "the hills over the lake's north shore. In the morning mist the Roman column marches into "
        "the narrows, and is struck along its whole length before it can form. In three hours "
        "15,000 die, some driven into the water, and Flaminius with them."),
     .label = {-1, 0}, .is_battle = true},
    {N_("Cannae"), N_("2 August 216 BC"),
     N_("After a year of avoiding battle, Rome sends both consuls and the largest army that it has "
        "ever raised. Hannibal waits by the Aufidus."),
     .label = {1, 0}, .is_battle = true},
};
