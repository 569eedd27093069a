// input cotangent: normal 0 1
// input x: normal 0 1
// input layers.down: normal 0 0.267
// input layers.scale: normal 1 0.2
// input layers.up: normal 0 0.316
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<5x10xbf16>, %arg1: tensor<5x10xbf16>, %arg2: tensor<3x14x10xbf16>, %arg3: tensor<3x10xf32>, %arg4: tensor<3x10x14xbf16>) -> (tensor<5x10xbf16> {jax.result_info = "result[0]"}, tensor<3x14x10xbf16> {jax.result_info = "result[1]"}, tensor<3x10xf32> {jax.result_info = "result[2]"}, tensor<3x10x14xbf16> {jax.result_info = "result[3]"}) {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<bf16>) -> tensor<3x5x10xbf16>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %1:6 = stablehlo.while(%iterArg = %arg2, %iterArg_4 = %arg3, %iterArg_5 = %arg4, %iterArg_6 = %c, %iterArg_7 = %arg1, %iterArg_8 = %0) : tensor<3x14x10xbf16>, tensor<3x10xf32>, tensor<3x10x14xbf16>, tensor<i32>, tensor<5x10xbf16>, tensor<3x5x10xbf16>
    cond {
      %c_9 = stablehlo.constant dense<3> : tensor<i32>
      %6 = stablehlo.compare LT, %iterArg_6, %c_9, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %6 : tensor<i1>
    } do {
      %6 = func.call @dynamic_index_in_dim(%iterArg, %iterArg_6) : (tensor<3x14x10xbf16>, tensor<i32>) -> tensor<14x10xbf16>
      %7 = func.call @dynamic_index_in_dim_0(%iterArg_4, %iterArg_6) : (tensor<3x10xf32>, tensor<i32>) -> tensor<10xf32>
      %8 = func.call @dynamic_index_in_dim_1(%iterArg_5, %iterArg_6) : (tensor<3x10x14xbf16>, tensor<i32>) -> tensor<10x14xbf16>
      %9:2 = func.call @closed_call(%iterArg_7, %6, %7, %8) : (tensor<5x10xbf16>, tensor<14x10xbf16>, tensor<10xf32>, tensor<10x14xbf16>) -> (tensor<5x10xbf16>, tensor<5x10xbf16>)
      %10 = func.call @dynamic_update_index_in_dim(%iterArg_8, %9#1, %iterArg_6) : (tensor<3x5x10xbf16>, tensor<5x10xbf16>, tensor<i32>) -> tensor<3x5x10xbf16>
      %c_9 = stablehlo.constant dense<1> : tensor<i32>
      %11 = stablehlo.add %iterArg_6, %c_9 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_4, %iterArg_5, %11, %9#0, %10 : tensor<3x14x10xbf16>, tensor<3x10xf32>, tensor<3x10x14xbf16>, tensor<i32>, tensor<5x10xbf16>, tensor<3x5x10xbf16>
    }
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %2 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<bf16>) -> tensor<3x14x10xbf16>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %3 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<3x10xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %4 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<bf16>) -> tensor<3x10x14xbf16>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %5:9 = stablehlo.while(%iterArg = %1#5, %iterArg_4 = %arg2, %iterArg_5 = %arg3, %iterArg_6 = %arg4, %iterArg_7 = %c_3, %iterArg_8 = %arg0, %iterArg_9 = %2, %iterArg_10 = %3, %iterArg_11 = %4) : tensor<3x5x10xbf16>, tensor<3x14x10xbf16>, tensor<3x10xf32>, tensor<3x10x14xbf16>, tensor<i32>, tensor<5x10xbf16>, tensor<3x14x10xbf16>, tensor<3x10xf32>, tensor<3x10x14xbf16>
    cond {
      %c_12 = stablehlo.constant dense<3> : tensor<i32>
      %6 = stablehlo.compare LT, %iterArg_7, %c_12, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %6 : tensor<i1>
    } do {
      %c_12 = stablehlo.constant dense<3> : tensor<i32>
      %6 = stablehlo.subtract %c_12, %iterArg_7 : tensor<i32>
      %c_13 = stablehlo.constant dense<1> : tensor<i32>
      %7 = stablehlo.subtract %6, %c_13 : tensor<i32>
      %8 = func.call @dynamic_index_in_dim_2(%iterArg, %7) : (tensor<3x5x10xbf16>, tensor<i32>) -> tensor<5x10xbf16>
      %9 = func.call @dynamic_index_in_dim(%iterArg_4, %7) : (tensor<3x14x10xbf16>, tensor<i32>) -> tensor<14x10xbf16>
      %10 = func.call @dynamic_index_in_dim_0(%iterArg_5, %7) : (tensor<3x10xf32>, tensor<i32>) -> tensor<10xf32>
      %11 = func.call @dynamic_index_in_dim_1(%iterArg_6, %7) : (tensor<3x10x14xbf16>, tensor<i32>) -> tensor<10x14xbf16>
      %12:4 = func.call @closed_call_3(%iterArg_8, %8, %9, %10, %11) : (tensor<5x10xbf16>, tensor<5x10xbf16>, tensor<14x10xbf16>, tensor<10xf32>, tensor<10x14xbf16>) -> (tensor<5x10xbf16>, tensor<14x10xbf16>, tensor<10xf32>, tensor<10x14xbf16>)
      %13 = func.call @dynamic_update_index_in_dim_4(%iterArg_9, %12#1, %7) : (tensor<3x14x10xbf16>, tensor<14x10xbf16>, tensor<i32>) -> tensor<3x14x10xbf16>
      %14 = func.call @dynamic_update_index_in_dim_5(%iterArg_10, %12#2, %7) : (tensor<3x10xf32>, tensor<10xf32>, tensor<i32>) -> tensor<3x10xf32>
      %15 = func.call @dynamic_update_index_in_dim_6(%iterArg_11, %12#3, %7) : (tensor<3x10x14xbf16>, tensor<10x14xbf16>, tensor<i32>) -> tensor<3x10x14xbf16>
      %c_14 = stablehlo.constant dense<1> : tensor<i32>
      %16 = stablehlo.add %iterArg_7, %c_14 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_4, %iterArg_5, %iterArg_6, %16, %12#0, %13, %14, %15 : tensor<3x5x10xbf16>, tensor<3x14x10xbf16>, tensor<3x10xf32>, tensor<3x10x14xbf16>, tensor<i32>, tensor<5x10xbf16>, tensor<3x14x10xbf16>, tensor<3x10xf32>, tensor<3x10x14xbf16>
    }
    return %5#5, %5#6, %5#7, %5#8 : tensor<5x10xbf16>, tensor<3x14x10xbf16>, tensor<3x10xf32>, tensor<3x10x14xbf16>
  }
  func.func private @dynamic_index_in_dim(%arg0: tensor<3x14x10xbf16>, %arg1: tensor<i32>) -> tensor<14x10xbf16> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, sizes = [1, 14, 10] : (tensor<3x14x10xbf16>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x14x10xbf16>
    %1 = stablehlo.reshape %0 : (tensor<1x14x10xbf16>) -> tensor<14x10xbf16>
    return %1 : tensor<14x10xbf16>
  }
  func.func private @dynamic_index_in_dim_0(%arg0: tensor<3x10xf32>, %arg1: tensor<i32>) -> tensor<10xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, sizes = [1, 10] : (tensor<3x10xf32>, tensor<i32>, tensor<i32>) -> tensor<1x10xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x10xf32>) -> tensor<10xf32>
    return %1 : tensor<10xf32>
  }
  func.func private @dynamic_index_in_dim_1(%arg0: tensor<3x10x14xbf16>, %arg1: tensor<i32>) -> tensor<10x14xbf16> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, sizes = [1, 10, 14] : (tensor<3x10x14xbf16>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x10x14xbf16>
    %1 = stablehlo.reshape %0 : (tensor<1x10x14xbf16>) -> tensor<10x14xbf16>
    return %1 : tensor<10x14xbf16>
  }
  func.func private @closed_call(%arg0: tensor<5x10xbf16>, %arg1: tensor<14x10xbf16>, %arg2: tensor<10xf32>, %arg3: tensor<10x14xbf16>) -> (tensor<5x10xbf16>, tensor<5x10xbf16>) {
    %0 = stablehlo.convert %arg0 : (tensor<5x10xbf16>) -> tensor<5x10xf32>
    %1 = stablehlo.multiply %0, %0 : tensor<5x10xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %2 = stablehlo.reduce(%1 init: %cst) applies stablehlo.add across dimensions = [1] : (tensor<5x10xf32>, tensor<f32>) -> tensor<5xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0] : (tensor<5xf32>) -> tensor<5x1xf32>
    %cst_0 = stablehlo.constant dense<1.000000e+01> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<5x1xf32>
    %5 = stablehlo.divide %3, %4 : tensor<5x1xf32>
    %cst_1 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %6 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<5x1xf32>
    %7 = stablehlo.add %5, %6 : tensor<5x1xf32>
    %8 = stablehlo.rsqrt %7 : tensor<5x1xf32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [0, 1] : (tensor<5x1xf32>) -> tensor<5x10xf32>
    %10 = stablehlo.multiply %0, %9 : tensor<5x10xf32>
    %11 = stablehlo.broadcast_in_dim %arg2, dims = [1] : (tensor<10xf32>) -> tensor<1x10xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1] : (tensor<1x10xf32>) -> tensor<5x10xf32>
    %13 = stablehlo.multiply %10, %12 : tensor<5x10xf32>
    %14 = stablehlo.convert %13 : (tensor<5x10xf32>) -> tensor<5x10xbf16>
    %15 = stablehlo.dot_general %14, %arg3, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<5x10xbf16>, tensor<10x14xbf16>) -> tensor<5x14xbf16>
    %16 = stablehlo.tanh %15 : tensor<5x14xbf16>
    %17 = stablehlo.dot_general %16, %arg1, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<5x14xbf16>, tensor<14x10xbf16>) -> tensor<5x10xbf16>
    %18 = stablehlo.add %arg0, %17 : tensor<5x10xbf16>
    return %18, %arg0 : tensor<5x10xbf16>, tensor<5x10xbf16>
  }
  func.func private @dynamic_update_index_in_dim(%arg0: tensor<3x5x10xbf16>, %arg1: tensor<5x10xbf16>, %arg2: tensor<i32>) -> tensor<3x5x10xbf16> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2] : (tensor<5x10xbf16>) -> tensor<1x5x10xbf16>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0 : (tensor<3x5x10xbf16>, tensor<1x5x10xbf16>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<3x5x10xbf16>
    return %1 : tensor<3x5x10xbf16>
  }
  func.func private @dynamic_index_in_dim_2(%arg0: tensor<3x5x10xbf16>, %arg1: tensor<i32>) -> tensor<5x10xbf16> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, sizes = [1, 5, 10] : (tensor<3x5x10xbf16>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x5x10xbf16>
    %1 = stablehlo.reshape %0 : (tensor<1x5x10xbf16>) -> tensor<5x10xbf16>
    return %1 : tensor<5x10xbf16>
  }
  func.func private @closed_call_3(%arg0: tensor<5x10xbf16>, %arg1: tensor<5x10xbf16>, %arg2: tensor<14x10xbf16>, %arg3: tensor<10xf32>, %arg4: tensor<10x14xbf16>) -> (tensor<5x10xbf16>, tensor<14x10xbf16>, tensor<10xf32>, tensor<10x14xbf16>) {
    %0:5 = stablehlo.optimization_barrier %arg1, %arg2, %arg3, %arg4, %arg0 : tensor<5x10xbf16>, tensor<14x10xbf16>, tensor<10xf32>, tensor<10x14xbf16>, tensor<5x10xbf16>
    %1 = stablehlo.convert %0#0 : (tensor<5x10xbf16>) -> tensor<5x10xf32>
    %2 = stablehlo.multiply %1, %1 : tensor<5x10xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %3 = stablehlo.reduce(%2 init: %cst) applies stablehlo.add across dimensions = [1] : (tensor<5x10xf32>, tensor<f32>) -> tensor<5xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0] : (tensor<5xf32>) -> tensor<5x1xf32>
    %cst_0 = stablehlo.constant dense<1.000000e+01> : tensor<f32>
    %5 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<5x1xf32>
    %6 = stablehlo.divide %4, %5 : tensor<5x1xf32>
    %cst_1 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<5x1xf32>
    %8 = stablehlo.add %6, %7 : tensor<5x1xf32>
    %9 = stablehlo.rsqrt %8 : tensor<5x1xf32>
    %10 = stablehlo.divide %9, %8 : tensor<5x1xf32>
    %cst_2 = stablehlo.constant dense<-5.000000e-01> : tensor<f32>
    %11 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<5x1xf32>
    %12 = stablehlo.multiply %11, %10 : tensor<5x1xf32>
    %13 = stablehlo.broadcast_in_dim %9, dims = [0, 1] : (tensor<5x1xf32>) -> tensor<5x10xf32>
    %14 = stablehlo.multiply %1, %13 : tensor<5x10xf32>
    %15 = stablehlo.broadcast_in_dim %0#2, dims = [1] : (tensor<10xf32>) -> tensor<1x10xf32>
    %16 = stablehlo.broadcast_in_dim %15, dims = [0, 1] : (tensor<1x10xf32>) -> tensor<5x10xf32>
    %17 = stablehlo.multiply %14, %16 : tensor<5x10xf32>
    %18 = stablehlo.convert %17 : (tensor<5x10xf32>) -> tensor<5x10xbf16>
    %19 = stablehlo.dot_general %18, %0#3, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<5x10xbf16>, tensor<10x14xbf16>) -> tensor<5x14xbf16>
    %20 = stablehlo.tanh %19 : tensor<5x14xbf16>
    %cst_3 = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %21 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<bf16>) -> tensor<5x14xbf16>
    %22 = stablehlo.subtract %21, %20 : tensor<5x14xbf16>
    %23 = stablehlo.dot_general %0#4, %20, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<5x10xbf16>, tensor<5x14xbf16>) -> tensor<10x14xbf16>
    %24 = stablehlo.transpose %23, dims = [1, 0] : (tensor<10x14xbf16>) -> tensor<14x10xbf16>
    %25 = stablehlo.dot_general %0#4, %0#1, contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<5x10xbf16>, tensor<14x10xbf16>) -> tensor<5x14xbf16>
    %26 = stablehlo.multiply %25, %22 : tensor<5x14xbf16>
    %27 = stablehlo.multiply %26, %20 : tensor<5x14xbf16>
    %28 = stablehlo.add %26, %27 : tensor<5x14xbf16>
    %29 = stablehlo.dot_general %28, %18, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<5x14xbf16>, tensor<5x10xbf16>) -> tensor<14x10xbf16>
    %30 = stablehlo.transpose %29, dims = [1, 0] : (tensor<14x10xbf16>) -> tensor<10x14xbf16>
    %31 = stablehlo.dot_general %28, %0#3, contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<5x14xbf16>, tensor<10x14xbf16>) -> tensor<5x10xbf16>
    %32 = stablehlo.convert %31 : (tensor<5x10xbf16>) -> tensor<5x10xf32>
    %33 = stablehlo.multiply %14, %32 : tensor<5x10xf32>
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %34 = stablehlo.reduce(%33 init: %cst_4) applies stablehlo.add across dimensions = [0] : (tensor<5x10xf32>, tensor<f32>) -> tensor<10xf32>
    %35 = stablehlo.reshape %34 : (tensor<10xf32>) -> tensor<1x10xf32>
    %36 = stablehlo.broadcast_in_dim %15, dims = [0, 1] : (tensor<1x10xf32>) -> tensor<5x10xf32>
    %37 = stablehlo.multiply %32, %36 : tensor<5x10xf32>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %38 = stablehlo.reduce(%35 init: %cst_5) applies stablehlo.add across dimensions = [0] : (tensor<1x10xf32>, tensor<f32>) -> tensor<10xf32>
    %39 = stablehlo.multiply %1, %37 : tensor<5x10xf32>
    %cst_6 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %40 = stablehlo.reduce(%39 init: %cst_6) applies stablehlo.add across dimensions = [1] : (tensor<5x10xf32>, tensor<f32>) -> tensor<5xf32>
    %41 = stablehlo.reshape %40 : (tensor<5xf32>) -> tensor<5x1xf32>
    %42 = stablehlo.broadcast_in_dim %9, dims = [0, 1] : (tensor<5x1xf32>) -> tensor<5x10xf32>
    %43 = stablehlo.multiply %37, %42 : tensor<5x10xf32>
    %44 = stablehlo.multiply %41, %12 : tensor<5x1xf32>
    %cst_7 = stablehlo.constant dense<1.000000e+01> : tensor<f32>
    %45 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<5x1xf32>
    %46 = stablehlo.divide %44, %45 : tensor<5x1xf32>
    %cst_8 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %47 = stablehlo.reduce(%46 init: %cst_8) applies stablehlo.add across dimensions = [1] : (tensor<5x1xf32>, tensor<f32>) -> tensor<5xf32>
    %48 = stablehlo.broadcast_in_dim %47, dims = [0] : (tensor<5xf32>) -> tensor<5x10xf32>
    %49 = stablehlo.multiply %1, %48 : tensor<5x10xf32>
    %50 = stablehlo.add %43, %49 : tensor<5x10xf32>
    %51 = stablehlo.multiply %48, %1 : tensor<5x10xf32>
    %52 = stablehlo.add %50, %51 : tensor<5x10xf32>
    %53 = stablehlo.convert %52 : (tensor<5x10xf32>) -> tensor<5x10xbf16>
    %54 = stablehlo.add %0#4, %53 : tensor<5x10xbf16>
    return %54, %24, %38, %30 : tensor<5x10xbf16>, tensor<14x10xbf16>, tensor<10xf32>, tensor<10x14xbf16>
  }
  func.func private @dynamic_update_index_in_dim_4(%arg0: tensor<3x14x10xbf16>, %arg1: tensor<14x10xbf16>, %arg2: tensor<i32>) -> tensor<3x14x10xbf16> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2] : (tensor<14x10xbf16>) -> tensor<1x14x10xbf16>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0 : (tensor<3x14x10xbf16>, tensor<1x14x10xbf16>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<3x14x10xbf16>
    return %1 : tensor<3x14x10xbf16>
  }
  func.func private @dynamic_update_index_in_dim_5(%arg0: tensor<3x10xf32>, %arg1: tensor<10xf32>, %arg2: tensor<i32>) -> tensor<3x10xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1] : (tensor<10xf32>) -> tensor<1x10xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c : (tensor<3x10xf32>, tensor<1x10xf32>, tensor<i32>, tensor<i32>) -> tensor<3x10xf32>
    return %1 : tensor<3x10xf32>
  }
  func.func private @dynamic_update_index_in_dim_6(%arg0: tensor<3x10x14xbf16>, %arg1: tensor<10x14xbf16>, %arg2: tensor<i32>) -> tensor<3x10x14xbf16> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2] : (tensor<10x14xbf16>) -> tensor<1x10x14xbf16>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0 : (tensor<3x10x14xbf16>, tensor<1x10x14xbf16>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<3x10x14xbf16>
    return %1 : tensor<3x10x14xbf16>
  }
}
