# yaml-language-server: $schema=../../schema/disease.json
name: Cluster headache
synonyms: [chronic cluster headache, episodic cluster headache, histamine headache, Horton headache, migrainous neuralgia]
mondo: MONDO:0043537
icd10cm: [G44.00, G44.01, G44.02]
icd9cm: ["339.00", "339.01", "339.02", {code: "784.0", share: 0.01}]
expected: 0.00006
ages: {"<15": 0.04, 15-44: 1.5, 45-64: 1.2, 65+: 0.3}
usual_ages: {from: 19, to: 58}
sexes: {male: 3, female: 1}
urgency: urgent
course: relapsing
risks:
  alcohol-use: 1.4
  family-migraine: 1.6
  heavy-smoking: 2.6
  smoking: 2.2
findings:
  abrupt-offset: 0.17
  agitation: 0.42
  blurred-vision: 0.03
  clear-rhinorrhea: 0.17
  clustered-headaches: 0.66
  course-days: 0.27
  course-hours: 0.13
  course-months: 0.27
  course-weeks: 0.33
  daily-headache: 0.4
  episodic-course: 0.66
  eye-pain: 0.62
  facial-pain: 0.17
  flushing: 0.17
  frontal-headache: 0.17
  headache: 0.95
  headache-triggers: 0.17
  horner-syndrome: 0.25
  insomnia: 0.17
  lacrimation: 0.85
  lasting-minutes: 0.42
  miosis: 0.2
  nasal-congestion: 0.58
  nausea: 0.17
  nsaid-use: 0.17
  pacing-during-headache: 0.66
  pain-waking-at-night: 0.42
  periorbital-edema: 0.2
  periorbital-headache: 0.88
  phonophobia: 0.15
  photophobia: 0.35
  ptosis: 0.42
  recurrent-headache: 0.88
  red-eye: 0.66
  retro-orbital-pain: 0.62
  rhinorrhea: 0.58
  seasonal-pattern: 0.25
  severe-eye-pain: 0.3
  severe-headache: 0.93
  sinus-pain: 0.08
  sudden-onset: 0.42
  sweating: 0.28
  symptoms-resolved: 0.17
  symptoms-worse-at-night: 0.45
  temporal-headache: 0.42
  throbbing-headache: 0.17
  thunderclap-headache: 0.03
  unilateral-eyelid-swelling: 0.2
  unilateral-headache: 0.95
  unilateral-nasal-obstruction: 0.25
  unilateral-red-eye: 0.55
  vomiting: 0.03
  writhing-in-pain: 0.42
