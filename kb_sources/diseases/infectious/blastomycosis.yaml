# yaml-language-server: $schema=../../schema/disease.json
name: Blastomycosis
synonyms:
  - North American blastomycosis
  - Gilchrist disease
  - Blastomyces infection
  - pulmonary blastomycosis
mondo: MONDO:0005672
icd10cm: [B40]
expected: 0.000004
ages: {"<15": 0.3, 15-44: 1.1, 45-64: 1.4, 65+: 0.9}
usual_ages: {from: 16, to: 74}
sexes: {male: 2, female: 1}
urgency: urgent
course: acute
risks:
  freshwater-exposure: 4
  known-diabetes: 1.8
  known-immunocompromise: 2.5
  ohio-mississippi-valley: 40
  outdoor-exposure: 6
  soil-exposure: 8
findings:
  anemia: 0.3
  anorexia: 0.35
  antibiotic-failure: 0.55
  blastomyces: 0.93
  bone-pain: 0.12
  chest-pain: 0.4
  chills: 0.35
  cough: 0.78
  course-days: 0.14
  course-hours: 0.01
  course-months: 0.37
  course-weeks: 0.48
  crackles: 0.3
  draining-sinus: 0.05
  dyspnea: 0.48
  fatigue: 0.6
  fever: 0.6
  generalized-weakness: 0.27
  granulomatous-inflammation: 0.55
  headache: 0.15
  hemoptysis: 0.17
  high-crp: 0.7
  high-esr: 0.6
  hilar-lymphadenopathy: 0.15
  histoplasma-test: 0.2
  hypoxemia: 0.22
  joint-pain: 0.12
  leukocytosis: 0.5
  lobar-consolidation: 0.55
  lung-cavity: 0.14
  lung-mass: 0.25
  lytic-bone-lesions: 0.12
  malaise: 0.35
  miliary-pattern: 0.06
  multiple-lung-nodules: 0.22
  myalgia: 0.25
  necrotizing-granulomas: 0.15
  night-sweats: 0.4
  nonresolving-pneumonia: 0.45
  pleural-effusion: 0.1
  productive-cough: 0.48
  respiratory-failure: 0.08
  skin-crusting: 0.12
  skin-nodule: 0.17
  skin-plaques: 0.15
  skin-ulcer: 0.17
  subcutaneous-nodules: 0.1
  suppurative-granulomas: 0.4
  tachycardia: 0.3
  verrucous-lesion: 0.2
  weight-loss: 0.48
