# yaml-language-server: $schema=../../schema/disease.json
name: Trichotillomania
synonyms: [hair-pulling disorder, compulsive hair pulling]
mondo: MONDO:0013189
icd10cm: [F63.3]
expected: 0.000006
ages: {"<15": 2.2, 15-44: 1.4, 45-64: 0.3, 65+: 0.05}
usual_ages: {from: 5, to: 40}
sexes: {male: 1, female: 5}
urgency: routine
course: chronic
risks:
  known-anxiety: 3
  known-depression: 2
  psychosocial-stress: 2.5
findings:
  abdominal-pain: 0.04
  anxiety: 0.48
  broken-hairs: 0.82
  compulsions: 0.45
  course-months: 0.84
  course-weeks: 0.15
  depressed-mood: 0.22
  episodic-course: 0.25
  excoriations: 0.16
  feeling-on-edge: 0.25
  follicular-pustules: 0.06
  functional-impairment: 0.22
  gradual-onset: 0.35
  guilt-worthlessness: 0.28
  hair-loss: 0.94
  hair-pulling: 0.7
  intragastric-concretion: 0.02
  lateral-eyebrow-loss: 0.25
  obsessions: 0.12
  patchy-hair-loss: 0.9
  pica: 0.08
  premonitory-urge: 0.25
  scalp-pruritus: 0.12
  social-fear: 0.18
  social-withdrawal: 0.22
  symptoms-since-childhood: 0.25
  worse-with-stress: 0.55
