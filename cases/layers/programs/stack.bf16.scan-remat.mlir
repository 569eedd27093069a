// input x: normal 0 1
// input layers.down: normal 0 0.267
// input layers.scale: normal 1 0.2
// input layers.up: normal 0 0.316
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<5x10xbf16>, %arg1: tensor<3x14x10xbf16>, %arg2: tensor<3x10xf32>, %arg3: tensor<3x10x14xbf16>) -> (tensor<5x10xbf16> {jax.result_info = "result"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0:5 = stablehlo.while(%iterArg = %arg1, %iterArg_0 = %arg2, %iterArg_1 = %arg3, %iterArg_2 = %c, %iterArg_3 = %arg0) : tensor<3x14x10xbf16>, tensor<3x10xf32>, tensor<3x10x14xbf16>, tensor<i32>, tensor<5x10xbf16>
    cond {
      %c_4 = stablehlo.constant dense<3> : tensor<i32>
      %1 = stablehlo.compare LT, %iterArg_2, %c_4, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %1 : tensor<i1>
    } do {
      %1 = func.call @dynamic_index_in_dim(%iterArg, %iterArg_2) : (tensor<3x14x10xbf16>, tensor<i32>) -> tensor<14x10xbf16>
      %2 = func.call @dynamic_index_in_dim_0(%iterArg_0, %iterArg_2) : (tensor<3x10xf32>, tensor<i32>) -> tensor<10xf32>
      %3 = func.call @dynamic_index_in_dim_1(%iterArg_1, %iterArg_2) : (tensor<3x10x14xbf16>, tensor<i32>) -> tensor<10x14xbf16>
      %4 = func.call @closed_call(%iterArg_3, %1, %2, %3) : (tensor<5x10xbf16>, tensor<14x10xbf16>, tensor<10xf32>, tensor<10x14xbf16>) -> tensor<5x10xbf16>
      %c_4 = stablehlo.constant dense<1> : tensor<i32>
      %5 = stablehlo.add %iterArg_2, %c_4 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_0, %iterArg_1, %5, %4 : tensor<3x14x10xbf16>, tensor<3x10xf32>, tensor<3x10x14xbf16>, tensor<i32>, tensor<5x10xbf16>
    }
    return %0#4 : tensor<5x10xbf16>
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
  func.func private @closed_call(%arg0: tensor<5x10xbf16>, %arg1: tensor<14x10xbf16>, %arg2: tensor<10xf32>, %arg3: tensor<10x14xbf16>) -> tensor<5x10xbf16> {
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
    return %18 : tensor<5x10xbf16>
  }
}
