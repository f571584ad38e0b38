# yaml-language-server: $schema=../../schema/disease.json
name: Mast cell activation syndrome
synonyms: [MCAS, idiopathic mast cell activation syndrome, mast cell activation disorder]
mondo: MONDO:0100004
icd10cm: [D89.4]
expected: 0.00001
ages: {"<15": 0.3, 15-44: 1.5, 45-64: 1.2, 65+: 0.4}
usual_ages: {from: 14, to: 64}
sexes: {male: 1, female: 3}
urgency: routine
course: relapsing
causes:
  anaphylaxis: 0.3
risks:
  known-atopy: 2.5
  known-connective-tissue-disorder: 8
findings:
  angioedema: 0.35
  anorexia: 0.23
  anxiety: 0.35
  bloating: 0.35
  bone-pain: 0.14
  chest-tightness: 0.22
  constipation: 0.2
  course-days: 0.04
  course-hours: 0.1
  course-months: 0.8
  course-weeks: 0.06
  crampy-abdominal-pain: 0.62
  dermographism: 0.55
  diarrhea: 0.55
  dizziness: 0.5
  dyspnea: 0.32
  episodic-course: 0.88
  evanescent-rash: 0.35
  facial-swelling: 0.25
  fatigue: 0.6
  flushing: 0.78
  generalized-weakness: 0.27
  headache: 0.52
  heartburn: 0.25
  high-tryptase: 0.62
  hypotension: 0.25
  insomnia: 0.25
  itchy-eyes: 0.2
  joint-hypermobility: 0.17
  joint-pain: 0.3
  kit-mutation: 0.08
  malaise: 0.21
  myalgia: 0.3
  nasal-congestion: 0.32
  nausea: 0.45
  orthostatic-intolerance: 0.28
  palpitations: 0.48
  paresthesia: 0.2
  poor-concentration: 0.4
  postural-tachycardia: 0.2
  presyncope: 0.42
  provoked-flushing: 0.5
  pruritus: 0.68
  rhinorrhea: 0.22
  sudden-onset: 0.35
  sweating: 0.25
  symptoms-resolved: 0.4
  syncope: 0.2
  tachycardia: 0.4
  throat-tightness: 0.3
  urticaria: 0.58
  vomiting: 0.22
  wheezing: 0.22
  worse-with-stress: 0.35
