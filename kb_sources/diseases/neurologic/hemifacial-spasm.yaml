# yaml-language-server: $schema=../../schema/disease.json
name: Hemifacial spasm
synonyms: [clonic hemifacial spasm, tic convulsif]
mondo: MONDO:0007713
icd10cm: [G51.3]
expected: 0.000006
ages: {"<15": 0.01, 15-44: 0.4, 45-64: 1.8, 65+: 1.8}
usual_ages: {from: 34, to: 78}
sexes: {male: 1, female: 2}
urgency: routine
course: chronic
risks:
  asian-ancestry: 2
  known-hypertension: 1.5
findings:
  anxiety: 0.2
  blepharospasm: 0.65
  cerebellopontine-mass: 0.02
  course-days: 0.02
  course-months: 0.9
  course-weeks: 0.08
  depressed-mood: 0.12
  dysarthria: 0.06
  ear-popping: 0.07
  episodic-course: 0.55
  eye-irritation: 0.1
  facial-pain: 0.05
  facial-spasm: 0.95
  facial-weakness: 0.12
  fasciculations: 0.25
  fragmented-sleep: 0.12
  functional-impairment: 0.2
  gradual-onset: 0.6
  headache: 0.1
  hearing-loss: 0.08
  lacrimation: 0.12
  myoclonus: 0.12
  progressive-course: 0.55
  ptosis: 0.1
  social-fear: 0.18
  social-withdrawal: 0.15
  tics: 0.12
  tinnitus: 0.08
  visual-disturbance: 0.15
  worse-with-stress: 0.55
