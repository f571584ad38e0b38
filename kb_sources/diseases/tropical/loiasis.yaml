# yaml-language-server: $schema=../../schema/disease.json
name: Loiasis
synonyms: [Loa loa infection, African eye worm, Calabar swellings]
mondo: MONDO:0016566
icd10cm: [B74.3]
expected: 0.0000003
ages: {"<15": 0.2, 15-44: 1.5, 45-64: 1.2, 65+: 0.4}
usual_ages: {from: 15, to: 66}
urgency: routine
course: chronic
risks:
  immigrant: 6
  rural-residence: 2
findings:
  africa-travel: 0.93
  angioedema: 0.58
  arm-swelling: 0.25
  course-days: 0.08
  course-months: 0.72
  course-weeks: 0.2
  eosinophilia: 0.85
  episodic-course: 0.55
  eye-foreign-body-sensation: 0.35
  eye-pain: 0.15
  fatigue: 0.25
  formication: 0.15
  hand-swelling: 0.22
  headache: 0.18
  helminth-found: 0.45
  high-ige: 0.65
  itchy-eyes: 0.18
  joint-pain: 0.28
  lacrimation: 0.15
  leukocytosis: 0.35
  limb-swelling: 0.48
  lymphadenopathy: 0.08
  marked-eosinophilia: 0.45
  microfilariae: 0.58
  microscopic-hematuria: 0.1
  myalgia: 0.2
  nonpitting-edema: 0.3
  paresthesia: 0.1
  periorbital-edema: 0.15
  proteinuria: 0.12
  pruritus: 0.62
  recurrent-angioedema: 0.55
  serpiginous-track: 0.06
  tropical-travel: 0.93
  unilateral-red-eye: 0.32
  urticaria: 0.22
