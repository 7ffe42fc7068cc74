# A fictional person. `harness persona priya` explains each entry.
format: 1
seed: 9003
identity:
  name: Priya Kapoor
  voice: terse
  home: 224 Quarry Ln
  hometown: Eastvale
people:
  partner: Sam Ferreira
  sister: Anika Tanaka
  brother: Leo Kapoor
  mother: Ingrid Kapoor
  father: Walter Kapoor
  niece: Ella Kapoor
  best_friend: Hugo Lindqvist
  manager: Andre Aziz
  dentist: Dr. Irene Sato
  doctor: Dr. Naomi Calloway
  gift_reminder_days: 14
  colleague_gift_card: 1500
  colleague_gift_design: Sunrise
  tradespeople_label: Local
  tradespeople_ringtone: Sonar
  plant_sitter: Brother
  brunch_group: 6
  family_photo_audience: Relatives
work:
  employer: Corvid Analytics
  client_city: Seattle
  catch_up_time: '13:30'
  catch_up_minutes: 15
  focus_time: '15:00'
  focus_color: Red
  review_time: '11:00'
  review_minutes: 90
  review_room: Hawthorn Room
  client_label: Network
  client_ringtone: Harp
  update_reader: 2
  update_copy: 5
  expenses_contact: 6
  cost_code: Delta
  planning_notebook: Everyday
  planning_reader: 8
  planning_editable: true
  team_channel: '#team-atlas'
  weekly_update_channel: '#leads'
  weekly_update_tag: 1
  slides_reviewer: 7
  spreadsheet_reviewer: 3
  day_off_cover: 7
  day_off_notice_days: 4
  day_off_notice_time: 09:00
  lunch_status_emoji: Salad
  lunch_status_minutes: 30
  request_list: Deadlines
  request_priority: Urgent
routine:
  handyman: Moe Santoro
  workday_alarm: 07:15
  former_workday_alarm: 06:45
  weekend_alarm: 08:00
  alarm_sound: Birdsong
  snooze: 30
  early_start_lead: 90
  timer_sound: Soft Bells
  weekend_grocery_window: '12:00'
  weekday_grocery_window: '20:00'
  sunday_park: Willow Lake
  cafe_list: Starred
  walk_spot: footbridge
  walk_time: 08:30
  reading_notebook: Ideas
  reading_note_color: Rose
  parking_notebook: Ideas
  parking_note_color: Lilac
  recycling_day: Monday
  recycling_reminder: '19:00'
  chore_list: Errands
  errand_reminder: '17:45'
  errand_list: Personal
  postpone_days: 7
food:
  workday_cafe: Station Arcade
  workday_drink: White Mocha
  coffee_size: Small
  coffee_milk: Oat milk
  coffee_syrup: Caramel
  weekend_cafe: Market Square
  weekend_drink: Cappuccino
  weekend_pastry: Apple Tart
  dinner_restaurant: Saffron House
  dinner_dish: Chana Masala
  dinner_tip: 200
  lunch_restaurant: Green Table
  lunch_dish: Harvest Bowl
  lunch_tip: 400
  milk: Soy Milk
  bread: Sourdough Bread
  eggs: Pasture-Raised Eggs
  produce_range: Organic
  photo_filter: Coast
  photo_audience: Close friends
  photo_hashtag: '#homecooking'
dining:
  saturday_restaurant: Osteria Luca
  saturday_seating: Window
  former_lunch_restaurant: Dockside Grill
  lunch_restaurant: Trattoria Bruna
  lunch_time: '11:30'
  lunch_seating: Booth
  brunch_restaurant: Early Bird
  brunch_time: '10:30'
  brunch_seating: Bar
transport:
  former_commute: Drive
  commute: Transit
  weekend_mode: Drive
  route_rule: Shortest
  gas_money: 1200
  daytime_ride: Saver
  former_night_ride: Standard
  night_ride: Electric
  airport_ride: Standard
  airport_card: Company
  driver_tip: 15
travel:
  vacation_cards: Debit and Credit
  bank_alerts: Email
  work_airline: Cirrova
  work_departure: Morning
  work_fare: Flex
  work_bags: 0
  leisure_flight: Least CO2
  leisure_fare: Basic
  leisure_bags: 2
  plane_seat: Aisle
  plane_section: Front
  work_hotel_chain: Bellmont
  work_room: Studio
  work_hotel_rate: Saver
  leisure_hotel: Lowest price
  leisure_hotel_rate: Saver
  room_request: Bathtub
  posted_shot: Park
  photo_filter: Fade
  photo_audience: Followers
  photo_tag: Brother
  train_out_hour: 7
  train_back_hour: 16
  train_class: First
  train_ticket: Advance
  train_seat: Solo
  train_coach: Workspace
shopping:
  substitutions: Best match
  grocery_handoff: Leave at the door
  coffee: Highland Decaf Coffee
  coffee_bags: 4
  coffee_destination: Home
  parcel_destination: Work
  shipping_speed: Standard
  gadget_brand: Arcwave
  gadget_color: Black
  clothing_size: M
  gift_wrap: No gift wrap
money:
  rent: 152500
  rent_account: Everyday Checking
  power_account: Joint Checking
  savings_goal: Next Car
  saving: 35000
  card_plan: Statement balance
  card_account: Joint Checking
  relative_helped: Brother
  family_account: Household Checking
  coffee_top_up: 3000
  coffee_top_up_card: Debit
  gas_funding: Splitsy balance
  coworker_audience: Friends
  friend_audience: Friends
  partner_power_share: 25
  cash_out_speed: Standard
communication:
  auto_reply_audience: Contacts only
  bills_folder: Admin
  landlord_folder: Money
  repairs_copy: Neighbor
  work_trip_check_in: Partner
  vacation_check_in: Brother
  call_time: '21:30'
  family_reaction: Wow
  friends_reaction: Clap
  comment_emoji: Hundred
  late_message_time: 08:45
  kudos_reaction: Party
entertainment:
  book_club_time: '14:30'
  sleep_playlist: Lights Low
  sleep_timer: 60
  sleep_device: Pillow Pod
  after_work_playlist: Easy Does It
  weekend_playlist: Shoes Off
  speaker: Living room speaker
  favorite_artist: Mira Solheim
  music_quality: High
  playlist_visibility: Friends only
  jazz_playlist: Loose Change
  electronic_playlist: Good Stuff
  recipe_collection: One day
  travel_collection: Someday soon
  cinema: The Roxy
  film_format: Surround+
  cinema_row: Row H
  cinema_snack: Sweet popcorn
  concert_section: Balcony
  current_show: Built to Last
  finished_show: Outer Meridian
  series_subtitles: Spanish
  foreign_audio: Original
  foreign_subtitles: English CC
  favorite_genre: Thriller
  movie_quality: 720p
  episode_quality: 480p
  rental_quality: HD
  rental_card: Credit
health:
  dental_practice: Cedar Family Dental
  clinic: Union Health Center
  appointment_reminder: 1 week before
  appointment_color: Blue
  class: HIIT
  former_class: Strength
  studio: Ironworks Gym
  class_time: '19:00'
  class_row: Back row
  weekday_route: Canal Out-and-Back
  weekend_route: Campus Circuit
  running_shoes: Swift 9 Trail
  goal_raise: 5
  pharmacy_branch: Linden Corner
  pharmacy_pickup: Locker
  refill_supply: 60
  painkiller: Naproxen Tablets
  dose_time: 07:30
