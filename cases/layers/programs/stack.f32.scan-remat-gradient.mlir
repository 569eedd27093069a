// input cotangent: normal 0 1
// input x: normal 0 1
// input layers.down: normal 0 0.267
// input layers.scale: normal 1 0.2
// input layers.up: normal 0 0.316
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<5x10xf32>, %arg1: tensor<5x10xf32>, %arg2: tensor<3x14x10xf32>, %arg3: tensor<3x10xf32>, %arg4: tensor<3x10x14xf32>) -> (tensor<5x10xf32> {jax.result_info = "result[0]"}, tensor<3x14x10xf32> {jax.result_info = "result[1]"}, tensor<3x10xf32> {jax.result_info = "result[2]"}, tensor<3x10x14xf32> {jax.result_info = "result[3]"}) {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<3x5x10xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %1:6 = stablehlo.while(%iterArg = %arg2, %iterArg_4 = %arg3, %iterArg_5 = %arg4, %iterArg_6 = %c, %iterArg_7 = %arg1, %iterArg_8 = %0) : tensor<3x14x10xf32>, tensor<3x10xf32>, tensor<3x10x14xf32>, tensor<i32>, tensor<5x10xf32>, tensor<3x5x10xf32>
    cond {
      %c_9 = stablehlo.constant dense<3> : tensor<i32>
      %6 = stablehlo.compare LT, %iterArg_6, %c_9, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %6 : tensor<i1>
    } do {
      %6 = func.call @dynamic_index_in_dim(%iterArg, %iterArg_6) : (tensor<3x14x10xf32>, tensor<i32>) -> tensor<14x10xf32>
      %7 = func.call @dynamic_index_in_dim_0(%iterArg_4, %iterArg_6) : (tensor<3x10xf32>, tensor<i32>) -> tensor<10xf32>
      %8 = func.call @dynamic_index_in_dim_1(%iterArg_5, %iterArg_6) : (tensor<3x10x14xf32>, tensor<i32>) -> tensor<10x14xf32>
      %9:2 = func.call @closed_call(%iterArg_7, %6, %7, %8) : (tensor<5x10xf32>, tensor<14x10xf32>, tensor<10xf32>, tensor<10x14xf32>) -> (tensor<5x10xf32>, tensor<5x10xf32>)
      %10 = func.call @dynamic_update_index_in_dim(%iterArg_8, %9#1, %iterArg_6) : (tensor<3x5x10xf32>, tensor<5x10xf32>, tensor<i32>) -> tensor<3x5x10xf32>
      %c_9 = stablehlo.constant dense<1> : tensor<i32>
      %11 = stablehlo.add %iterArg_6, %c_9 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_4, %iterArg_5, %11, %9#0, %10 : tensor<3x14x10xf32>, tensor<3x10xf32>, tensor<3x10x14xf32>, tensor<i32>, tensor<5x10xf32>, tensor<3x5x10xf32>
    }
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<3x14x10xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %3 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<3x10xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<3x10x14xf32>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %5:9 = stablehlo.while(%iterArg = %1#5, %iterArg_4 = %arg2, %iterArg_5 = %arg3, %iterArg_6 = %arg4, %iterArg_7 = %c_3, %iterArg_8 = %arg0, %iterArg_9 = %2, %iterArg_10 = %3, %iterArg_11 = %4) : tensor<3x5x10xf32>, tensor<3x14x10xf32>, tensor<3x10xf32>, tensor<3x10x14xf32>, tensor<i32>, tensor<5x10xf32>, tensor<3x14x10xf32>, tensor<3x10xf32>, tensor<3x10x14xf32>
    cond {
      %c_12 = stablehlo.constant dense<3> : tensor<i32>
      %6 = stablehlo.compare LT, %iterArg_7, %c_12, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %6 : tensor<i1>
    } do {
      %c_12 = stablehlo.constant dense<3> : tensor<i32>
      %6 = stablehlo.subtract %c_12, %iterArg_7 : tensor<i32>
      %c_13 = stablehlo.constant dense<1> : tensor<i32>
      %7 = stablehlo.subtract %6, %c_13 : tensor<i32>
      %8 = func.call @dynamic_index_in_dim_2(%iterArg, %7) : (tensor<3x5x10xf32>, tensor<i32>) -> tensor<5x10xf32>
      %9 = func.call @dynamic_index_in_dim(%iterArg_4, %7) : (tensor<3x14x10xf32>, tensor<i32>) -> tensor<14x10xf32>
      %10 = func.call @dynamic_index_in_dim_0(%iterArg_5, %7) : (tensor<3x10xf32>, tensor<i32>) -> tensor<10xf32>
      %11 = func.call @dynamic_index_in_dim_1(%iterArg_6, %7) : (tensor<3x10x14xf32>, tensor<i32>) -> tensor<10x14xf32>
      %12:4 = func.call @closed_call_3(%iterArg_8, %8, %9, %10, %11) : (tensor<5x10xf32>, tensor<5x10xf32>, tensor<14x10xf32>, tensor<10xf32>, tensor<10x14xf32>) -> (tensor<5x10xf32>, tensor<14x10xf32>, tensor<10xf32>, tensor<10x14xf32>)
      %13 = func.call @dynamic_update_index_in_dim_4(%iterArg_9, %12#1, %7) : (tensor<3x14x10xf32>, tensor<14x10xf32>, tensor<i32>) -> tensor<3x14x10xf32>
      %14 = func.call @dynamic_update_index_in_dim_5(%iterArg_10, %12#2, %7) : (tensor<3x10xf32>, tensor<10xf32>, tensor<i32>) -> tensor<3x10xf32>
      %15 = func.call @dynamic_update_index_in_dim_6(%iterArg_11, %12#3, %7) : (tensor<3x10x14xf32>, tensor<10x14xf32>, tensor<i32>) -> tensor<3x10x14xf32>
      %c_14 = stablehlo.constant dense<1> : tensor<i32>
      %16 = stablehlo.add %iterArg_7, %c_14 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_4, %iterArg_5, %iterArg_6, %16, %12#0, %13, %14, %15 : tensor<3x5x10xf32>, tensor<3x14x10xf32>, tensor<3x10xf32>, tensor<3x10x14xf32>, tensor<i32>, tensor<5x10xf32>, tensor<3x14x10xf32>, tensor<3x10xf32>, tensor<3x10x14xf32>
    }
    return %5#5, %5#6, %5#7, %5#8 : tensor<5x10xf32>, tensor<3x14x10xf32>, tensor<3x10xf32>, tensor<3x10x14xf32>
  }
  func.func private @dynamic_index_in_dim(%arg0: tensor<3x14x10xf32>, %arg1: tensor<i32>) -> tensor<14x10xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, sizes = [1, 14, 10] : (tensor<3x14x10xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x14x10xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x14x10xf32>) -> tensor<14x10xf32>
    return %1 : tensor<14x10xf32>
  }
  func.func private @dynamic_index_in_dim_0(%arg0: tensor<3x10xf32>, %arg1: tensor<i32>) -> tensor<10xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, sizes = [1, 10] : (tensor<3x10xf32>, tensor<i32>, tensor<i32>) -> tensor<1x10xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x10xf32>) -> tensor<10xf32>
    return %1 : tensor<10xf32>
  }
  func.func private @dynamic_index_in_dim_1(%arg0: tensor<3x10x14xf32>, %arg1: tensor<i32>) -> tensor<10x14xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, sizes = [1, 10, 14] : (tensor<3x10x14xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x10x14xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x10x14xf32>) -> tensor<10x14xf32>
    return %1 : tensor<10x14xf32>
  }
  func.func private @closed_call(%arg0: tensor<5x10xf32>, %arg1: tensor<14x10xf32>, %arg2: tensor<10xf32>, %arg3: tensor<10x14xf32>) -> (tensor<5x10xf32>, tensor<5x10xf32>) {
    %0 = stablehlo.multiply %arg0, %arg0 : tensor<5x10xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.add across dimensions = [1] : (tensor<5x10xf32>, tensor<f32>) -> tensor<5xf32>
    %2 = stablehlo.broadcast_in_dim %1, dims = [0] : (tensor<5xf32>) -> tensor<5x1xf32>
    %cst_0 = stablehlo.constant dense<1.000000e+01> : tensor<f32>
    %3 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<5x1xf32>
    %4 = stablehlo.divide %2, %3 : tensor<5x1xf32>
    %cst_1 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %5 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<5x1xf32>
    %6 = stablehlo.add %4, %5 : tensor<5x1xf32>
    %7 = stablehlo.rsqrt %6 : tensor<5x1xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0, 1] : (tensor<5x1xf32>) -> tensor<5x10xf32>
    %9 = stablehlo.multiply %arg0, %8 : tensor<5x10xf32>
    %10 = stablehlo.broadcast_in_dim %arg2, dims = [1] : (tensor<10xf32>) -> tensor<1x10xf32>
    %11 = stablehlo.broadcast_in_dim %10, dims = [0, 1] : (tensor<1x10xf32>) -> tensor<5x10xf32>
    %12 = stablehlo.multiply %9, %11 : tensor<5x10xf32>
    %13 = stablehlo.dot_general %12, %arg3, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<5x10xf32>, tensor<10x14xf32>) -> tensor<5x14xf32>
    %14 = stablehlo.tanh %13 : tensor<5x14xf32>
    %15 = stablehlo.dot_general %14, %arg1, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<5x14xf32>, tensor<14x10xf32>) -> tensor<5x10xf32>
    %16 = stablehlo.add %arg0, %15 : tensor<5x10xf32>
    return %16, %arg0 : tensor<5x10xf32>, tensor<5x10xf32>
  }
  func.func private @dynamic_update_index_in_dim(%arg0: tensor<3x5x10xf32>, %arg1: tensor<5x10xf32>, %arg2: tensor<i32>) -> tensor<3x5x10xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2] : (tensor<5x10xf32>) -> tensor<1x5x10xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0 : (tensor<3x5x10xf32>, tensor<1x5x10xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<3x5x10xf32>
    return %1 : tensor<3x5x10xf32>
  }
  func.func private @dynamic_index_in_dim_2(%arg0: tensor<3x5x10xf32>, %arg1: tensor<i32>) -> tensor<5x10xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, sizes = [1, 5, 10] : (tensor<3x5x10xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x5x10xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x5x10xf32>) -> tensor<5x10xf32>
    return %1 : tensor<5x10xf32>
  }
  func.func private @closed_call_3(%arg0: tensor<5x10xf32>, %arg1: tensor<5x10xf32>, %arg2: tensor<14x10xf32>, %arg3: tensor<10xf32>, %arg4: tensor<10x14xf32>) -> (tensor<5x10xf32>, tensor<14x10xf32>, tensor<10xf32>, tensor<10x14xf32>) {
    %0:5 = stablehlo.optimization_barrier %arg1, %arg2, %arg3, %arg4, %arg0 : tensor<5x10xf32>, tensor<14x10xf32>, tensor<10xf32>, tensor<10x14xf32>, tensor<5x10xf32>
    %1 = stablehlo.multiply %0#0, %0#0 : tensor<5x10xf32>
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
    %9 = stablehlo.divide %8, %7 : tensor<5x1xf32>
    %cst_2 = stablehlo.constant dense<-5.000000e-01> : tensor<f32>
    %10 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<5x1xf32>
    %11 = stablehlo.multiply %10, %9 : tensor<5x1xf32>
    %12 = stablehlo.broadcast_in_dim %8, dims = [0, 1] : (tensor<5x1xf32>) -> tensor<5x10xf32>
    %13 = stablehlo.multiply %0#0, %12 : tensor<5x10xf32>
    %14 = stablehlo.broadcast_in_dim %0#2, dims = [1] : (tensor<10xf32>) -> tensor<1x10xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [0, 1] : (tensor<1x10xf32>) -> tensor<5x10xf32>
    %16 = stablehlo.multiply %13, %15 : tensor<5x10xf32>
    %17 = stablehlo.dot_general %16, %0#3, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<5x10xf32>, tensor<10x14xf32>) -> tensor<5x14xf32>
    %18 = stablehlo.tanh %17 : tensor<5x14xf32>
    %cst_3 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %19 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<5x14xf32>
    %20 = stablehlo.subtract %19, %18 : tensor<5x14xf32>
    %21 = stablehlo.dot_general %0#4, %18, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<5x10xf32>, tensor<5x14xf32>) -> tensor<10x14xf32>
    %22 = stablehlo.transpose %21, dims = [1, 0] : (tensor<10x14xf32>) -> tensor<14x10xf32>
    %23 = stablehlo.dot_general %0#4, %0#1, contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<5x10xf32>, tensor<14x10xf32>) -> tensor<5x14xf32>
    %24 = stablehlo.multiply %23, %20 : tensor<5x14xf32>
    %25 = stablehlo.multiply %24, %18 : tensor<5x14xf32>
    %26 = stablehlo.add %24, %25 : tensor<5x14xf32>
    %27 = stablehlo.dot_general %26, %16, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<5x14xf32>, tensor<5x10xf32>) -> tensor<14x10xf32>
    %28 = stablehlo.transpose %27, dims = [1, 0] : (tensor<14x10xf32>) -> tensor<10x14xf32>
    %29 = stablehlo.dot_general %26, %0#3, contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<5x14xf32>, tensor<10x14xf32>) -> tensor<5x10xf32>
    %30 = stablehlo.multiply %13, %29 : tensor<5x10xf32>
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %31 = stablehlo.reduce(%30 init: %cst_4) applies stablehlo.add across dimensions = [0] : (tensor<5x10xf32>, tensor<f32>) -> tensor<10xf32>
    %32 = stablehlo.reshape %31 : (tensor<10xf32>) -> tensor<1x10xf32>
    %33 = stablehlo.broadcast_in_dim %14, dims = [0, 1] : (tensor<1x10xf32>) -> tensor<5x10xf32>
    %34 = stablehlo.multiply %29, %33 : tensor<5x10xf32>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %35 = stablehlo.reduce(%32 init: %cst_5) applies stablehlo.add across dimensions = [0] : (tensor<1x10xf32>, tensor<f32>) -> tensor<10xf32>
    %36 = stablehlo.multiply %0#0, %34 : tensor<5x10xf32>
    %cst_6 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %37 = stablehlo.reduce(%36 init: %cst_6) applies stablehlo.add across dimensions = [1] : (tensor<5x10xf32>, tensor<f32>) -> tensor<5xf32>
    %38 = stablehlo.reshape %37 : (tensor<5xf32>) -> tensor<5x1xf32>
    %39 = stablehlo.broadcast_in_dim %8, dims = [0, 1] : (tensor<5x1xf32>) -> tensor<5x10xf32>
    %40 = stablehlo.multiply %34, %39 : tensor<5x10xf32>
    %41 = stablehlo.add %0#4, %40 : tensor<5x10xf32>
    %42 = stablehlo.multiply %38, %11 : tensor<5x1xf32>
    %cst_7 = stablehlo.constant dense<1.000000e+01> : tensor<f32>
    %43 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<5x1xf32>
    %44 = stablehlo.divide %42, %43 : tensor<5x1xf32>
    %cst_8 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %45 = stablehlo.reduce(%44 init: %cst_8) applies stablehlo.add across dimensions = [1] : (tensor<5x1xf32>, tensor<f32>) -> tensor<5xf32>
    %46 = stablehlo.broadcast_in_dim %45, dims = [0] : (tensor<5xf32>) -> tensor<5x10xf32>
    %47 = stablehlo.multiply %0#0, %46 : tensor<5x10xf32>
    %48 = stablehlo.add %41, %47 : tensor<5x10xf32>
    %49 = stablehlo.multiply %46, %0#0 : tensor<5x10xf32>
    %50 = stablehlo.add %48, %49 : tensor<5x10xf32>
    return %50, %22, %35, %28 : tensor<5x10xf32>, tensor<14x10xf32>, tensor<10xf32>, tensor<10x14xf32>
  }
  func.func private @dynamic_update_index_in_dim_4(%arg0: tensor<3x14x10xf32>, %arg1: tensor<14x10xf32>, %arg2: tensor<i32>) -> tensor<3x14x10xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2] : (tensor<14x10xf32>) -> tensor<1x14x10xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0 : (tensor<3x14x10xf32>, tensor<1x14x10xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<3x14x10xf32>
    return %1 : tensor<3x14x10xf32>
  }
  func.func private @dynamic_update_index_in_dim_5(%arg0: tensor<3x10xf32>, %arg1: tensor<10xf32>, %arg2: tensor<i32>) -> tensor<3x10xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1] : (tensor<10xf32>) -> tensor<1x10xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c : (tensor<3x10xf32>, tensor<1x10xf32>, tensor<i32>, tensor<i32>) -> tensor<3x10xf32>
    return %1 : tensor<3x10xf32>
  }
  func.func private @dynamic_update_index_in_dim_6(%arg0: tensor<3x10x14xf32>, %arg1: tensor<10x14xf32>, %arg2: tensor<i32>) -> tensor<3x10x14xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2] : (tensor<10x14xf32>) -> tensor<1x10x14xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0 : (tensor<3x10x14xf32>, tensor<1x10x14xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<3x10x14xf32>
    return %1 : tensor<3x10x14xf32>
  }
}
