# yaml-language-server: $schema=../../schema/disease.json
name: Sparganosis
synonyms: [cerebral sparganosis, Spirometra infection, subcutaneous sparganosis]
mondo: MONDO:0005963
icd10cm: [B70.1]
expected: 0.0000002
ages: {"<15": 0.5, 15-44: 1.2, 45-64: 1.4, 65+: 0.9}
usual_ages: {from: 11, to: 68}
urgency: routine
course: chronic
risks:
  raw-freshwater-food: 30
  southeast-asia-stay: 30
  untreated-water: 6
findings:
  brain-lesion: 0.4
  breast-lump: 0.1
  cerebral-edema: 0.2
  chronic-inflammatory-infiltrate: 0.25
  course-days: 0.05
  course-hours: 0.02
  course-months: 0.75
  course-weeks: 0.18
  csf-eosinophils: 0.1
  dizziness: 0.1
  eosinophilia: 0.4
  fever: 0.08
  granulomatous-inflammation: 0.55
  headache: 0.3
  hemiparesis: 0.2
  high-ige: 0.2
  intracranial-calcifications: 0.2
  larva-in-skin: 0.25
  mobile-mass: 0.2
  painful-mass: 0.2
  painless-mass: 0.4
  pleural-effusion: 0.1
  pruritus: 0.3
  ring-enhancing-lesion: 0.3
  seizure: 0.3
  skin-erythema: 0.15
  sparganum: 0.95
  subcutaneous-nodules: 0.55
  tissue-eosinophilia: 0.55
  unilateral-eyelid-swelling: 0.1
