# yaml-language-server: $schema=../../schema/disease.json
name: Cluster headache
synonyms: [histamine headache, Horton headache, migrainous neuralgia]
mondo: MONDO:0043537
icd10cm: [G44.00, G44.01, G44.02]
icd9cm: ["339.00", "339.01", "339.02", {code: "784.0", share: 0.01}]
urgency: urgent
course: relapsing
risks:
  alcohol-use: 1.4
  family-migraine: 1.6
  heavy-smoking: 2.6
  smoking: 2.2
findings:
  abrupt-offset: 0.2
  agitation: 0.5
  blurred-vision: 0.025
  clear-rhinorrhea: 0.2
  clustered-headaches: 0.8
  course-days: 0.5
  course-hours: 0.2
  course-months: 0.5
  course-weeks: 0.5
  episodic-course: 0.8
  eye-pain: 0.5
  facial-pain: 0.2
  flushing: 0.2
  frontal-headache: 0.2
  headache: 0.985
  headache-triggers: 0.2
  horner-syndrome: 0.5
  insomnia: 0.2
  lacrimation: 0.8
  lasting-minutes: 0.5
  nasal-congestion: 0.5
  nausea: 0.2
  nsaid-use: 0.2
  pacing-during-headache: 0.8
  pain-waking-at-night: 0.5
  periorbital-edema: 0.2
  periorbital-headache: 0.985
  phonophobia: 0.025
  photophobia: 0.2
  ptosis: 0.5
  recurrent-headache: 0.985
  red-eye: 0.8
  rhinorrhea: 0.5
  severe-headache: 0.985
  sinus-pain: 0.025
  sudden-onset: 0.5
  sweating: 0.2
  symptoms-resolved: 0.2
  temporal-headache: 0.5
  throbbing-headache: 0.2
  thunderclap-headache: 0.025
  unilateral-headache: 0.985
  vomiting: 0.025
  writhing-in-pain: 0.5
