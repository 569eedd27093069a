// input cotangent: normal 0 1
// input x: normal 100 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3xf32>, %arg1: tensor<16x3xf32>) -> (tensor<16x3xf32> {jax.result_info = "result[0]"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0:6 = call @_std(%arg1, %c) : (tensor<16x3xf32>, tensor<i32>) -> (tensor<3xf32>, tensor<16x3xf32>, tensor<f32>, tensor<i1>, tensor<3xf32>, tensor<3xf32>)
    %1 = call @_std_0(%0#1, %0#2, %0#3, %0#4, %0#5, %arg0) : (tensor<16x3xf32>, tensor<f32>, tensor<i1>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) -> tensor<16x3xf32>
    return %1 : tensor<16x3xf32>
  }
  func.func private @_std(%arg0: tensor<16x3xf32>, %arg1: tensor<i32>) -> (tensor<3xf32>, tensor<16x3xf32>, tensor<f32>, tensor<i1>, tensor<3xf32>, tensor<3xf32>) {
    %0:5 = call @_var(%arg0, %arg1) : (tensor<16x3xf32>, tensor<i32>) -> (tensor<3xf32>, tensor<16x3xf32>, tensor<f32>, tensor<i1>, tensor<3xf32>)
    %1 = stablehlo.sqrt %0#0 : tensor<3xf32>
    %cst = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<3xf32>
    %3 = stablehlo.divide %2, %1 : tensor<3xf32>
    return %1, %0#1, %0#2, %0#3, %0#4, %3 : tensor<3xf32>, tensor<16x3xf32>, tensor<f32>, tensor<i1>, tensor<3xf32>, tensor<3xf32>
  }
  func.func private @_var(%arg0: tensor<16x3xf32>, %arg1: tensor<i32>) -> (tensor<3xf32>, tensor<16x3xf32>, tensor<f32>, tensor<i1>, tensor<3xf32>) {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.reduce(%arg0 init: %cst) applies stablehlo.add across dimensions = [0] : (tensor<16x3xf32>, tensor<f32>) -> tensor<3xf32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [1] : (tensor<3xf32>) -> tensor<1x3xf32>
    %cst_0 = stablehlo.constant dense<1.600000e+01> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<1x3xf32>
    %3 = stablehlo.divide %1, %2 : tensor<1x3xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0, 1] : (tensor<1x3xf32>) -> tensor<16x3xf32>
    %5 = stablehlo.subtract %arg0, %4 : tensor<16x3xf32>
    %6 = chlo.square %5 : tensor<16x3xf32> -> tensor<16x3xf32>
    %cst_1 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<16x3xf32>
    %8 = stablehlo.multiply %7, %5 : tensor<16x3xf32>
    %9 = stablehlo.convert %arg1 : (tensor<i32>) -> tensor<f32>
    %cst_2 = stablehlo.constant dense<1.600000e+01> : tensor<f32>
    %10 = stablehlo.subtract %cst_2, %9 : tensor<f32>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %11 = stablehlo.reduce(%6 init: %cst_3) applies stablehlo.add across dimensions = [0] : (tensor<16x3xf32>, tensor<f32>) -> tensor<3xf32>
    %12 = stablehlo.broadcast_in_dim %10, dims = [] : (tensor<f32>) -> tensor<3xf32>
    %13 = stablehlo.divide %11, %12 : tensor<3xf32>
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %14 = stablehlo.compare GT, %10, %cst_4, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %cst_5 = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %15:2 = call @_where(%14, %13, %cst_5) : (tensor<i1>, tensor<3xf32>, tensor<f32>) -> (tensor<3xf32>, tensor<3xf32>)
    return %15#0, %8, %10, %14, %15#1 : tensor<3xf32>, tensor<16x3xf32>, tensor<f32>, tensor<i1>, tensor<3xf32>
  }
  func.func private @_where(%arg0: tensor<i1>, %arg1: tensor<3xf32>, %arg2: tensor<f32>) -> (tensor<3xf32>, tensor<3xf32>) {
    %0 = stablehlo.convert %arg2 : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<3xf32>
    %2 = stablehlo.select %arg0, %arg1, %1 : tensor<i1>, tensor<3xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %3 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<3xf32>
    return %2, %3 : tensor<3xf32>, tensor<3xf32>
  }
  func.func private @_std_0(%arg0: tensor<16x3xf32>, %arg1: tensor<f32>, %arg2: tensor<i1>, %arg3: tensor<3xf32>, %arg4: tensor<3xf32>, %arg5: tensor<3xf32>) -> tensor<16x3xf32> {
    %0 = stablehlo.multiply %arg5, %arg4 : tensor<3xf32>
    %1 = call @_var_1(%arg0, %arg1, %arg2, %arg3, %0) : (tensor<16x3xf32>, tensor<f32>, tensor<i1>, tensor<3xf32>, tensor<3xf32>) -> tensor<16x3xf32>
    return %1 : tensor<16x3xf32>
  }
  func.func private @_var_1(%arg0: tensor<16x3xf32>, %arg1: tensor<f32>, %arg2: tensor<i1>, %arg3: tensor<3xf32>, %arg4: tensor<3xf32>) -> tensor<16x3xf32> {
    %0 = call @_where_2(%arg2, %arg3, %arg4) : (tensor<i1>, tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
    %1 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<f32>) -> tensor<3xf32>
    %2 = stablehlo.divide %0, %1 : tensor<3xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [1] : (tensor<3xf32>) -> tensor<16x3xf32>
    %4 = stablehlo.multiply %3, %arg0 : tensor<16x3xf32>
    %5 = stablehlo.negate %4 : tensor<16x3xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %6 = stablehlo.reduce(%5 init: %cst) applies stablehlo.add across dimensions = [0] : (tensor<16x3xf32>, tensor<f32>) -> tensor<3xf32>
    %7 = stablehlo.reshape %6 : (tensor<3xf32>) -> tensor<1x3xf32>
    %cst_0 = stablehlo.constant dense<1.600000e+01> : tensor<f32>
    %8 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<1x3xf32>
    %9 = stablehlo.divide %7, %8 : tensor<1x3xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %10 = stablehlo.reduce(%9 init: %cst_1) applies stablehlo.add across dimensions = [0] : (tensor<1x3xf32>, tensor<f32>) -> tensor<3xf32>
    %11 = stablehlo.broadcast_in_dim %10, dims = [1] : (tensor<3xf32>) -> tensor<16x3xf32>
    %12 = stablehlo.add %4, %11 : tensor<16x3xf32>
    return %12 : tensor<16x3xf32>
  }
  func.func private @_where_2(%arg0: tensor<i1>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>) -> tensor<3xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<3xf32>
    %1 = stablehlo.select %arg0, %arg2, %0 : tensor<i1>, tensor<3xf32>
    return %1 : tensor<3xf32>
  }
}
