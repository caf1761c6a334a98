// The boom's constants that `make tune` searches for, along with the defaults of its fields.
// Lengths are for a subject of a person's size. The search includes this list with its own
// DG_TUNED.

// This many radians a second are taken off a rate of turn, as a hand's tremor.
DG_TUNED(TREMOR, 0.778)
// A turn that is slowing is taken at the rate that it will have after these seconds.
DG_TUNED(SLOWING_LEAD, 0.0512)
// It goes on for this many times the angle in which it would stop, if it kept slowing as it is.
DG_TUNED(STOPPING_TURN_GAIN, 0.641)
// The share of a tilt of the view that is expected to last.
DG_TUNED(PITCH_TRUST, 0.674)

// Radians a second: a turn this fast is as likely as not to stop short.
DG_TUNED(DOUBTFUL_RATE, 4.51)
// That rate rises by this for each metre a second of the subject.
DG_TUNED(DOUBT_BY_SPEED, 0.74)
// Metres a second: a contact that such a turn may never reach allows this much more for its time.
DG_TUNED(LAST_MOMENT, 29.5)

// A boom looks further ahead by this share for each 4 m that it has beyond the first.
DG_TUNED(LONG_BOOM_LEAD, 0.632)
// There are this many probes on average, and one more for each stride of the boom, in metres.
DG_TUNED(LEAST_PROBES, 0.418)
DG_TUNED(PROBE_STRIDE, 0.854)
// The share of their spacing by which they shift from frame to frame, to cover the gaps.
DG_TUNED(STAGGER, 0.496)
// How fast a bend is expected to straighten, in half-lives of the bend.
DG_TUNED(STRAIGHTENING, 0.3)
// Metres a second squared: how far the boom can shorten in comfort, over the square of the time
// until a contact.
DG_TUNED(BRAKING, 29.8)
// The speed that it should come in at leaves it this share of the time until the contact.
DG_TUNED(WARNING_SHARE, 1.1)
// It takes up that speed with this time constant.
DG_TUNED(HASTE_LAG, 0.0081)
// The speed that it needs, which may exceed its top speed, leaves it this share, and the time that
// the bend then takes to reach its limit.
DG_TUNED(LAST_WARNING_SHARE, 0.595)
// It does not start to come in for less than this share of its length.
DG_TUNED(RETRACT_GAP, 0.08)
// While the input moves, it does not start to grow for less than these metres.
DG_TUNED(RELEASE_GAP, 1.16)
// The most metres a second at which it grows.
DG_TUNED(RELEASE_SPEED, 9.78)
// Seconds for which the boom keeps coming in for a contact that no probe sees any more.
DG_TUNED(PERSISTENCE, 0.0561)
// It then stops with this half-life.
DG_TUNED(STOPPING_HALF_LIFE, 0.132)

// How much further than its present rate steering expects a turn to go.
DG_TUNED(STEERING_TURN_GAIN, 1.99)
// The time constant that softens the step when steering's probe slips off an edge.
DG_TUNED(STEERING_SMOOTHING, 0.0784)

// The cushion's acceleration for each radian still to be cleared, times its lead squared.
DG_TUNED(CUSHION_STIFFNESS, 6.69)
// Moving the eye sideways counts this many times as much as moving it in: for the cushion, and at
// a contact where moving it in would be a lurch.
DG_TUNED(CUSHION_SIDEWAYS_COST, 1.52)
DG_TUNED(SIDEWAYS_COST, 1.07)

// A player who has turned at this many radians a second may well do so again. The boom is wary of
// that, less by half in these seconds.
DG_TUNED(FLICK_RATE, 11)
DG_TUNED(WARY_HALF_LIFE, 8.03)
// It then waits these seconds longer before it grows.
DG_TUNED(WARY_DELAY, 0.14)
// It also leans further, by this share, to make up the length.
DG_TUNED(WARY_LEAN, 2.67)
// It feels this many radians to each side, and stays within these metres of what is free there.
DG_TUNED(WHISKER_ANGLE, 0.348)
DG_TUNED(WHISKER_ALLOWANCE, 1.39)
// The length that it gave up for that comes back with this half-life.
DG_TUNED(WHISKER_HALF_LIFE, 0.14)
// It feels from where the root will be in these seconds.
DG_TUNED(WHISKER_LEAD, 0.0472)

// Beyond this many metres a second, a probe is aimed these metres past what the eye would hit.
DG_TUNED(SPRINT, 17.2)
DG_TUNED(PAST_THE_DOOR, 1.32)
