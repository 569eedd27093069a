// input parameter: normal 0 0.3
// input gradient: normal 0 0.1
// input first: normal 0 0.05
// input second: uniform 1e-05 0.01
// input step: in-turn 60 1500
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<13x20xf32> {tf.aliasing_output = 0 : i32}, %arg1: tensor<13x20xf32>, %arg2: tensor<13x20xf32> {tf.aliasing_output = 1 : i32}, %arg3: tensor<13x20xf32> {tf.aliasing_output = 2 : i32}, %arg4: tensor<i32> {tf.aliasing_output = 3 : i32}) -> (tensor<13x20xf32> {jax.result_info = "result[0]"}, tensor<13x20xf32> {jax.result_info = "result[1]"}, tensor<13x20xf32> {jax.result_info = "result[2]"}, tensor<i32> {jax.result_info = "result[3]"}) {
    %c = stablehlo.constant dense<100> : tensor<i32>
    %0 = stablehlo.subtract %arg4, %c : tensor<i32>
    %1 = stablehlo.convert %0 : (tensor<i32>) -> tensor<f32>
    %cst = stablehlo.constant dense<3.14159274> : tensor<f32>
    %2 = stablehlo.multiply %cst, %1 : tensor<f32>
    %cst_0 = stablehlo.constant dense<4.000000e+03> : tensor<f32>
    %3 = stablehlo.divide %2, %cst_0 : tensor<f32>
    %4 = stablehlo.cosine %3 : tensor<f32>
    %cst_1 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %5 = stablehlo.add %cst_1, %4 : tensor<f32>
    %cst_2 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %6 = stablehlo.divide %5, %cst_2 : tensor<f32>
    %c_3 = stablehlo.constant dense<100> : tensor<i32>
    %7 = stablehlo.compare LT, %arg4, %c_3, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %8 = stablehlo.convert %arg4 : (tensor<i32>) -> tensor<f32>
    %cst_4 = stablehlo.constant dense<1.000000e+02> : tensor<f32>
    %9 = stablehlo.divide %8, %cst_4 : tensor<f32>
    %10 = call @_where(%7, %9, %6) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %cst_5 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %11 = stablehlo.multiply %cst_5, %10 : tensor<f32>
    %cst_6 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %12 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<13x20xf32>
    %13 = stablehlo.multiply %12, %arg2 : tensor<13x20xf32>
    %cst_7 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %14 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<13x20xf32>
    %15 = stablehlo.multiply %14, %arg1 : tensor<13x20xf32>
    %16 = stablehlo.add %13, %15 : tensor<13x20xf32>
    %17 = stablehlo.multiply %arg1, %arg1 : tensor<13x20xf32>
    %cst_8 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %18 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<13x20xf32>
    %19 = stablehlo.multiply %18, %arg3 : tensor<13x20xf32>
    %cst_9 = stablehlo.constant dense<1.000000e-03> : tensor<f32>
    %20 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<13x20xf32>
    %21 = stablehlo.multiply %20, %17 : tensor<13x20xf32>
    %22 = stablehlo.add %19, %21 : tensor<13x20xf32>
    %23 = stablehlo.convert %arg4 : (tensor<i32>) -> tensor<f32>
    %cst_10 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %24 = stablehlo.convert %arg4 : (tensor<i32>) -> tensor<f32>
    %25 = stablehlo.power %cst_10, %24 : tensor<f32>
    %cst_11 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %26 = stablehlo.subtract %cst_11, %25 : tensor<f32>
    %27 = stablehlo.broadcast_in_dim %26, dims = [] : (tensor<f32>) -> tensor<13x20xf32>
    %28 = stablehlo.divide %16, %27 : tensor<13x20xf32>
    %29 = stablehlo.convert %arg4 : (tensor<i32>) -> tensor<f32>
    %cst_12 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %30 = stablehlo.convert %arg4 : (tensor<i32>) -> tensor<f32>
    %31 = stablehlo.power %cst_12, %30 : tensor<f32>
    %cst_13 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %32 = stablehlo.subtract %cst_13, %31 : tensor<f32>
    %33 = stablehlo.broadcast_in_dim %32, dims = [] : (tensor<f32>) -> tensor<13x20xf32>
    %34 = stablehlo.divide %22, %33 : tensor<13x20xf32>
    %35 = stablehlo.sqrt %34 : tensor<13x20xf32>
    %cst_14 = stablehlo.constant dense<9.99999993E-9> : tensor<f32>
    %36 = stablehlo.broadcast_in_dim %cst_14, dims = [] : (tensor<f32>) -> tensor<13x20xf32>
    %37 = stablehlo.add %35, %36 : tensor<13x20xf32>
    %38 = stablehlo.divide %28, %37 : tensor<13x20xf32>
    %cst_15 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %39 = stablehlo.broadcast_in_dim %cst_15, dims = [] : (tensor<f32>) -> tensor<13x20xf32>
    %40 = stablehlo.multiply %39, %arg0 : tensor<13x20xf32>
    %41 = stablehlo.add %38, %40 : tensor<13x20xf32>
    %42 = stablehlo.broadcast_in_dim %11, dims = [] : (tensor<f32>) -> tensor<13x20xf32>
    %43 = stablehlo.multiply %42, %41 : tensor<13x20xf32>
    %44 = stablehlo.subtract %arg0, %43 : tensor<13x20xf32>
    %c_16 = stablehlo.constant dense<1> : tensor<i32>
    %45 = stablehlo.add %arg4, %c_16 : tensor<i32>
    return %44, %16, %22, %45 : tensor<13x20xf32>, tensor<13x20xf32>, tensor<13x20xf32>, tensor<i32>
  }
  func.func private @_where(%arg0: tensor<i1>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<f32> {
    %0 = stablehlo.convert %arg2 : tensor<f32>
    %1 = stablehlo.select %arg0, %arg1, %0 : tensor<i1>, tensor<f32>
    return %1 : tensor<f32>
  }
}
