# yaml-language-server: $schema=../../schema/disease.json
name: Migraine
synonyms: [chronic migraine, hemiplegic migraine, migraine headache, migraine with aura, migraine without aura, status migrainosus]
mondo: MONDO:0005277
icd10cm: [G43.0, G43.1, G43.4, G43.5, G43.6, G43.7, G43.8, G43.9]
icd9cm: ["346"]
expected: 0.005
ages: {"<15": 0.4, 15-44: 1.8, 45-64: 0.9, 65+: 0.2}
usual_ages: {from: 10, to: 58}
sexes: {male: 1, female: 3}
urgency: routine
course: relapsing
causes:
  medication-overuse-headache: 0.05
risks:
  caffeine-use: 1.5
  family-migraine: 9
  family-similar-illness: 2
  known-anxiety: 1.6
  known-depression: 1.4
  known-migraine: 11
  oral-contraceptive-use: 1.7
  psychosocial-stress: 2
  recent-menses: 5
  sleep-deprivation-trigger: 5
findings:
  acetaminophen-use: 0.17
  allodynia: 0.17
  anorexia: 0.17
  arm-weakness: 0.03
  bilateral-headache: 0.17
  blurred-vision: 0.25
  course-days: 0.15
  course-hours: 0.42
  course-months: 0.37
  course-weeks: 0.06
  daily-headache: 0.08
  distal-paresthesia: 0.03
  dizziness: 0.28
  dysarthria: 0.03
  episodic-course: 0.66
  exertional-symptoms: 0.17
  eye-pain: 0.2
  facial-numbness: 0.05
  fatigue: 0.3
  frontal-headache: 0.17
  functional-impairment: 0.17
  hand-numbness: 0.07
  headache: 0.95
  headache-triggers: 0.42
  headache-worse-with-activity: 0.66
  hemiparesis: 0.03
  hemisensory-loss: 0.03
  insomnia: 0.03
  irritability: 0.17
  lacrimation: 0.03
  lasting-minutes: 0.17
  nausea: 0.75
  neck-pain: 0.17
  nsaid-response: 0.17
  nsaid-use: 0.42
  occipital-headache: 0.03
  pain-waking-at-night: 0.03
  pallor: 0.03
  paresthesia: 0.17
  perioral-paresthesia: 0.03
  periorbital-headache: 0.17
  phonophobia: 0.66
  photophobia: 0.78
  photopsia: 0.22
  poor-concentration: 0.17
  progressive-headache: 0.03
  recurrent-headache: 0.66
  relief-with-rest: 0.42
  retro-orbital-pain: 0.2
  scalp-tenderness: 0.03
  sensory-sensitivity: 0.15
  severe-headache: 0.55
  stress-headache: 0.17
  symptoms-resolved: 0.17
  temporal-headache: 0.28
  throbbing-headache: 0.66
  transient-deficit: 0.03
  unilateral-headache: 0.66
  vertigo: 0.12
  vision-loss: 0.03
  visual-aura: 0.27
  visual-disturbance: 0.38
  visual-field-defect: 0.03
  vomiting: 0.42
  word-finding-difficulty: 0.03
  worse-with-stress: 0.4
  yawning: 0.08
